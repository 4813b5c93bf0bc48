op: NonMaxSuppression
newest: 11
params:
  shape: =[size(cap=3), size(0, cap=256), 4]
  classes: =size(cap=5)
  center_point_box: =one_of(null, 0, 1)
  # Boxes lie on a small lattice, so an overlap either equals its threshold exactly or is far from it.
  lattice: =one_of(6, 3, 12)
  unit: =one_of(1.0, 0.0625, 32.0)
  max_output_boxes_per_class: =one_of(2, null, 0, 1, 5, 1000, 1000, 2 ** 63 - 1)
  iou_threshold: =one_of(null, 0.0, 0.25, 0.5, 1.0, 0.101, 0.301, 0.699)
  score_threshold: =one_of(null, 0.0, 0.125, 0.03, -0.1, 0.7)
  limit_shape: =one_of([], [1])
  _ticks: =[unit * (n - 2) for n in range(lattice)]
args:
  boxes:   # none without an area, whose overlap may be 0 / 0
    shape: =shape
    values: >-
      =[[pick(_ticks), pick(_ticks), unit * integer(1, lattice), unit * integer(1, lattice)]
      if center_point_box
      else [c for corner in zip(sample(_ticks, 2), sample(_ticks, 2)) for c in corner]
      for _ in range(shape[0] * shape[1])]
  scores:   # without ties, whose order is left open
    shape: =[shape[0], classes, shape[1]]
    values: >-
      =[[(n - shape[1] // 4) / 16 for n in permutation(shape[1])] for _ in range(shape[0] * classes)]
  max_output_boxes_per_class: {shape: =limit_shape, values: =max_output_boxes_per_class}
  iou_threshold: {shape: =limit_shape, values: =iou_threshold}
  score_threshold: {shape: =limit_shape, values: =score_threshold}
accuracy: exact
cases:
  - name: thresholds-are-met-exactly   # the first box has overlaps of 1/2 and 3/4 with the next two
    dtypes: [float32]
    args:
      boxes: [[[0, 0, 1, 4], [1, 2, 0, 0], [0, 1, 1, 4], [5, 5, 6, 6], [7, 7, 8, 8]]]
      scores: [[[0.9, 0.8, 0.7, 0.25, 0.2]]]
      max_output_boxes_per_class: 9
      iou_threshold: 0.5
      score_threshold: 0.25
    expect: {selected_indices: [[0, 0, 0], [0, 0, 1], [0, 0, 3]]}
