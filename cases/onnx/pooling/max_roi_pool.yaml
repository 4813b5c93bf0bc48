op: MaxRoiPool
newest: 22
params:
  shape: =dims(4, 4, cap=256 if dtype == "bfloat16" else inf)   # rois must hold each index exactly
  pooled_shape: =[integer(1, 7), integer(1, 7)]
  spatial_scale: =one_of(null, 1.0, 0.5, 0.0625, 2.0)
  # The text says neither how to round a corner, nor what lies outside the image.
  regions: >-
    =[[integer(0, shape[0] - 1), sorted([integer(0, shape[3] - 1), integer(0, shape[3] - 1)]),
    sorted([integer(0, shape[2] - 1), integer(0, shape[2] - 1)])] for _ in range(size(0, cap=9))]
require:
  - =all([n < shape[0] and xs[1] < shape[3] and ys[1] < shape[2] for n, xs, ys in regions])
args:
  X: {shape: =shape}
  rois:
    shape: =[len(regions), 5]
    values: >-
      =[[n] + [pixel / (spatial_scale or 1) for pixel in [xs[0], ys[0], xs[1], ys[1]]]
      for n, xs, ys in regions]
accuracy: exact
cases:
  - name: bins-share-the-middle-pixel
    dtypes: [float32]
    args: {X: [[[[9, 9, 9, 9], [9, 9, 9, 9]]], [[[9, 9, 9, 9], [9, -3, -2, -1]]]],
           rois: [[1, 2, 2, 6, 2]], pooled_shape: [1, 2], spatial_scale: 0.5}
    expect: {Y: [[[[-2, -1]]]]}
