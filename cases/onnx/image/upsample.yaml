op: Upsample
newest: 9
params:
  shape: =dims(4, 4) if version == 1 else one_of(dims(4, 4), dims(1, 5, empty=true))
  _all: =range(len(shape))
  _spatial: =_all[2:] if len(shape) > 3 else _all
  resized: =_spatial if version == 1 else one_of(_spatial, _spatial, axes_of(shape, false))
  mode: >-
    =one_of(null, "nearest") if kind(dtype) in ["bool", "string"]
    else one_of(null, "nearest", "bilinear" if version == 1 else "linear")
  _nearest: =mode in [null, "nearest"]
  _most: =max(1.5, int((2e5 / (product(shape) or 1)) ** (1 / len(resized))))
  scales: =[min(one_of(2, 1, 3, 4, 1.5, 1.7, 2.2), _most) if axis in resized else 1 for axis in _all]
  height_scale: =min(one_of(2, 1, 3, 4, 1.5, 1.7, 2.2), _most)
  width_scale: =min(one_of(2, 1, 3, 4, 1.5, 1.7, 2.2), _most)
  _scales: =scales or [1, 1, height_scale, width_scale]
  sign: =null if _nearest or kind(dtype) != "int" else one_of(1, -1) if least(dtype) else 1
require:
  - =min(_scales) >= 1 and resizes_plainly(shape, _scales)
args:
  X:   # the rounding of integers is left open, so it must be small beside them
    shape: =shape
    finite: =not _nearest
    among: =sign and [sign * n for n in range(50, 111)]
accuracy: stated
cases:
  - name: linear
    opsets: [7, 9]
    dtypes: [float32]
    args: {X: [[2, 6]], scales: [2, 4], mode: linear}
    expect: {Y: [[2, 3, 4, 5, 6, 6, 6, 6], [2, 3, 4, 5, 6, 6, 6, 6]]}
  - name: height-and-width
    opsets: [1]
    dtypes: [int32]
    args: {X: [[[[5, 8]]]], height_scale: 2.0, width_scale: 2.0}
    expect: {Y: [[[[5, 5, 8, 8], [5, 5, 8, 8]]]]}
