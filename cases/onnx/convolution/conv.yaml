op: Conv
newest: 22
params:
  shape: =one_of(dims(4, 4), dims(3, 5, empty=true))
  group: =maybe(divisor_of(shape[1]))
  maps_per_group: =size(cap=65 // (group or 1))
  auto_pad: =one_of(null, null, "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
  _same: =auto_pad in ["SAME_UPPER", "SAME_LOWER"]
  _sides: =shape[2:]
  pads: =maybe([integer(0, 2) for _ in _sides * 2]) if auto_pad in [null, "NOTSET"] else null
  _room: =[inf if _same else n + sum((pads or [])[i::len(_sides)]) for i, n in enumerate(_sides)]
  kernel_shape: =[integer(1, room, cap=5) for room in _room]
  dilations: =maybe([integer(1, dilation_limit(r, k), cap=3) for r, k in zip(_room, kernel_shape)])
  strides: =maybe([integer(1, 3) for _ in _sides])
  states_kernel: =one_of(true, false)
  bias: =one_of(false, true)
  _maps: =maps_per_group * (group or 1)
require:
  - =all(shape[1:])
  # The text is silent on negative padding, and in version 1 on strides beside SAME.
  - =not _same or min(same_padding(_sides, kernel_shape, strides, dilations)) >= 0
  - =not _same or version > 1 or max(strides or [1]) == 1
args:
  X: {shape: =shape}
  W: {shape: "=[_maps, shape[1] // (group or 1)] + kernel_shape"}
  B: {shape: "=[_maps]", when: =bias}
  kernel_shape: {values: =kernel_shape, when: =states_kernel}
accuracy: sum
cases:
  - name: grouped-same-lower
    opsets: [11]
    dtypes: [float32]
    args: {X: [[[1, 2, 3], [4, 5, 6]]], W: [[[1, 10]], [[-1, 1]]], B: [0, 100],
           group: 2, auto_pad: SAME_LOWER}
    expect: {Y: [[[10, 21, 32], [104, 101, 101]]]}
