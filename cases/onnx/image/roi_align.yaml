op: RoiAlign
newest: 22
params:
  shape: =dims(4, 4)
  coordinate_transformation_mode: =one_of(null, "half_pixel", "output_half_pixel")
  _shifts: =version >= 16 and coordinate_transformation_mode != "output_half_pixel"
  mode: =one_of(null, "avg", "max")
  # The text defines a maximum only for samples that fall on pixels, and are not negative.
  _max: =mode == "max"
  output_height: =maybe(integer(1, shape[2] if _max else 99, cap=7))
  output_width: =maybe(integer(1, shape[3] if _max else 99, cap=7))
  _axes: =[[shape[3], output_width or 1], [shape[2], output_height or 1]]
  sampling_ratio: =maybe(integer(0, min([n // bins for n, bins in _axes]) if _max else 99, cap=3))
  spatial_scale: =one_of(null, 1.0, 0.5, 0.0625, 2.0, 0.25 if _max else 0.3)
  batch_indices: =[integer(0, shape[0] - 1) for _ in range(size(0, cap=9))]
  # In pixels of X, as [x, y]. It is silent on what lies outside, and on a region under a pixel.
  extents: >-
    =[[bins * (sampling_ratio or integer(1, n // bins)) if _max
    else integer(1 if _shifts else 8, 8 * n) / 8 for n, bins in _axes] for _ in batch_indices]
  starts: >-
    =[[integer(0, int(n - e)) - (0 if _shifts else 0.5) if _max else integer(0, int(8 * (n - e))) / 8
    for n, e in zip([shape[3], shape[2]], extent)] for extent in extents]
require:
  - =len(shape) == 4 and all([index < shape[0] for index in batch_indices])
args:
  X: {shape: =shape, finite: true, range: "=[0, inf] if _max else null"}
  rois:
    shape: =[len(batch_indices), 4]
    values: >-
      =[[edge / (spatial_scale or 1) for edge in s + [s[0] + e[0], s[1] + e[1]]]
      for s, e in zip(starts, extents)]
accuracy: stated
cases:
  - name: unshifted-before-version-16   # the samples are at x = 0.5 and 1.5, y = 0.5
    opsets: [10]
    dtypes: [float32]
    args: {X: [[[[0, 2, 6], [4, 6, 10]]]], rois: [[0, 0, 2, 1]], batch_indices: [0], output_width: 2}
    expect: {Y: [[[[3, 6]]]]}
  - name: shifted-by-default   # the samples are at x = 0 and 1, y = 0
    opsets: [16]
    dtypes: [float32]
    args: {X: [[[[0, 2, 6], [4, 6, 10]]]], rois: [[0, 0, 4, 2]], batch_indices: [0],
           spatial_scale: 0.5}
    expect: {Y: [[[[1]]]]}
