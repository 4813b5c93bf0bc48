op: ConvTranspose
newest: 22
params:
  shape: =one_of(dims(4, 4, cap=128), dims(3, 5, empty=true, cap=128))
  _sides: =shape[2:]
  _pixels: =product(_sides) * (shape[0] or 1)
  group: =maybe(divisor_of(shape[1]))
  maps_per_group: =size(cap=min(65, 8192 // _pixels) // (group or 1))
  auto_pad: =one_of(null, null, "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
  _same: =auto_pad in ["SAME_UPPER", "SAME_LOWER"]
  _ones: =[1] * len(_sides)
  kernel_shape: =[integer(1, 99, cap=4 if product(shape) < 2e4 else 2) for _ in _sides]
  dilations: =maybe([integer(1, 3) for _ in _sides])
  _reaches: =[(k - 1) * d + 1 for k, d in zip(kernel_shape, dilations or _ones)]
  # The text is silent on negative padding, and in version 1 on strides beside SAME.
  strides: >-
    =maybe([integer(1, 99 if not _same else reach if version > 1 else 1, cap=3) for reach in _reaches])
  sized: =false if auto_pad == "VALID" else one_of(false, false, true)
  # Beside SAME alone, the text and shape inference give different shapes.
  output_padding: >-
    =maybe([integer(0, 0 if _same and not sized else s - 1) for s in strides or _ones])
  _full: >-
    =[s * (n - 1) + reach + more for n, s, reach, more
    in zip(_sides, strides or _ones, _reaches, output_padding or [0] * len(_sides))]
  # Shape inference gives up on an output that is smaller than the input.
  output_shape: =[integer(n, full) for n, full in zip(_sides, _full)] if sized else null
  pads: =maybe([integer(0, 2) for _ in _sides * 2]) if auto_pad in [null, "NOTSET"] else null
  states_kernel: =one_of(true, false)
  bias: =one_of(false, true)
require:
  - =all(shape[1:])
  - =sized or all([sum((pads or [])[i::len(_sides)]) < full for i, full in enumerate(_full)])
  # In version 1, the equations and `auto_pad` put an odd padding's larger half at opposite ends.
  - =version > 1 or not (_same and sized) or not any([(a - b) % 2 for a, b in zip(_full, output_shape)])
args:
  X: {shape: =shape}
  W: {shape: "=[shape[1], maps_per_group] + kernel_shape"}
  B: {shape: "=[maps_per_group * (group or 1)]", when: =bias}
  kernel_shape: {values: =kernel_shape, when: =states_kernel}
accuracy: sum
cases:
  - name: groups-with-two-maps-each
    dtypes: [float32]
    args: {X: [[[1, 2], [3, 4]]], W: [[[1], [10]], [[-1], [2]]], B: [0, 1, 2, 3], group: 2}
    expect: {Y: [[[1, 2], [11, 21], [-1, -2], [9, 11]]]}
  - name: output-shape-crops-the-start   # of 1, 10, 102, 20, 200
    opsets: [11]
    dtypes: [float32]
    args: {X: [[[1, 2]]], W: [[[1, 10, 100]]], strides: [2], output_shape: [4]}
    expect: {Y: [[[10, 102, 20, 200]]]}
