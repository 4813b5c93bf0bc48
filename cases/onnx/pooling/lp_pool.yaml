op: LpPool
newest: 22
params:
  shape: =one_of(dims(4, 4), dims(3, 5, empty=true))
  auto_pad: =one_of(null, null, "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
  _same: =auto_pad in ["SAME_UPPER", "SAME_LOWER"]
  _sides: =shape[2:]
  pads: =maybe([integer(0, 2) for _ in _sides * 2]) if auto_pad in [null, "NOTSET"] else null
  _pads: =[(pads or [0] * 2 * len(_sides))[i::len(_sides)] for i in range(len(_sides))]
  _room: =[inf if _same else n + sum(ends) for n, ends in zip(_sides, _pads)]
  kernel_shape: =[integer(max(ends) + 1, room, cap=5) for ends, room in zip(_pads, _room)]
  dilations: =maybe([integer(1, dilation_limit(r, k), cap=3) for r, k in zip(_room, kernel_shape)])
  strides: =maybe([integer(1, 3) for _ in _sides])
  ceil_mode: =one_of(null, 0) if auto_pad == "VALID" else one_of(null, 0, 1)
  p: =one_of(null, 1.0, 2.0, 3.0, 1.5) if version == 1 else one_of(null, 1, 2, 3, 4)
require:
  - =all(shape[1:])
  # Where the text is silent, or at odds with shape inference.
  - =not _same or min(same_padding(_sides, kernel_shape, strides, dilations)) >= 0
  - =not _same or version >= 11 or max(strides or [1]) == 1
  - =not ceil_mode or _same or not starts_in_padding(_sides, kernel_shape, strides, dilations, pads)
args:
  X: {shape: =shape}
unvaried:
  kernel_shape: version 1 lets it be left out, but gives it no default
accuracy: stated
cases:
  - name: odd-power-of-negatives
    opsets: [2, 22]
    dtypes: [float32]
    args: {X: [[[-2, -3, 4, -5]]], kernel_shape: [3], strides: [3], pads: [2, 0], p: 3}
    expect: {Y: [[[2, 6]]]}
