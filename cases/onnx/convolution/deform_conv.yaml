op: DeformConv
newest: 22
params:
  shape: =one_of(dims(4, 4, cap=65), dims(4, 4, cap=65), dims(3, 5, empty=true, cap=17))
  _sides: =shape[2:]
  _ones: =[1] * len(_sides)
  group: =maybe(divisor_of(shape[1]))
  offset_group: =maybe(divisor_of(shape[1]))
  maps_per_group: =size(cap=17 // (group or 1))
  pads: =maybe([integer(0, 2) for _ in _sides * 2])
  _room: =[n + sum((pads or [])[i::len(_sides)]) for i, n in enumerate(_sides)]
  kernel_shape: =[integer(1, room, cap=3 if product(shape) < 1e4 else 2) for room in _room]
  dilations: =maybe([integer(1, dilation_limit(r, k), cap=3) for r, k in zip(_room, kernel_shape)])
  strides: =maybe([integer(1, 3) for _ in _sides])
  _windows: >-
    =[(room - (k - 1) * d - 1) // s + 1
    for room, k, d, s in zip(_room, kernel_shape, dilations or _ones, strides or _ones)]
  _taps: =(offset_group or 1) * product(kernel_shape)
  _maps: =maps_per_group * (group or 1)
  reach: =one_of(1.01, 0.25, 3.01)
  states_kernel: =one_of(true, false)
  bias: =one_of(false, true)
  masked: =one_of(false, true)
require:
  - =all(shape[1:])
args:
  X: {shape: =shape, finite: true}
  W: {shape: "=[_maps, shape[1] // (group or 1)] + kernel_shape", finite: true}
  offset: {shape: "=[shape[0], _taps * len(_sides)] + _windows", range: [=-reach, =reach]}
  B: {shape: "=[_maps]", finite: true, when: =bias}
  mask: {shape: "=[shape[0], _taps] + _windows", finite: true, when: =masked}
  kernel_shape: {values: =kernel_shape, when: =states_kernel}
accuracy: stated
cases:
  - name: rows-before-columns   # the taps move to (1, 0.5) and (0.25, 1)
    dtypes: [float32]
    args: {X: [[[[1, 2], [4, 6]]]], W: [[[[1, 10]]]], strides: [2, 1], B: [100],
           offset: [[[[1]], [[0.5]], [[0.25]], [[0]]]], mask: [[[[2]], [[1]]]]}
    expect: {Y: [[[[140]]]]}
