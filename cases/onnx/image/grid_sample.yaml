op: GridSample
newest: 22
params:
  shape: =dims(4, 4) if version < 20 else one_of(dims(4, 4), dims(3, 6, empty=true))
  _rank: =len(shape) - 2
  _side: =int((4e4 / (product(shape[:2]) or 1) / 2 ** _rank) ** (1 / _rank))
  points: =[size(cap=_side) for _ in shape[2:]]
  _filters: =["bilinear", "bicubic"] if version < 20 else ["linear", "cubic"]
  mode: ="nearest" if kind(dtype) in ["bool", "string"] else pick([null, "nearest"] + _filters)
  padding_mode: =one_of(null, "zeros", "border", "reflection")
  align_corners: =one_of(null, 0, 1)
  reach: =one_of(1.01, 1.01, 1.6, 5.1)
require:
  - =all(shape[2:])
args:
  X:   # an integer may be cut to the next one, so that step must be small beside it
    shape: =shape
    finite: =mode != "nearest"
    among: >-
      =null if mode == "nearest" or kind(dtype) != "int" else range(max(least(dtype), -100), 101)
  grid: {shape: "=shape[:1] + points + [_rank]", range: [=-reach, =reach]}
accuracy: stated
cases:
  - name: bilinear-with-zeros   # the middle, the right edge, and the first pixel of the second row
    opsets: [16, 22]
    dtypes: [float32]
    args: {X: [[[[1, 2], [3, 6]]]], grid: [[[[0, 0], [1, -0.5], [-0.5, 0.5]]]]}
    expect: {Y: [[[[3, 1, 3]]]]}
  - name: ties-and-reflections   # at 0.5, 1.5, -1 and 5
    opsets: [20]
    dtypes: [float32]
    args: {X: [[[10, 20, 30]]], grid: [[[-0.5], [0.5], [-2], [4]]], mode: nearest,
           padding_mode: reflection, align_corners: 1}
    expect: {Y: [[[10, 30, 20, 20]]]}
