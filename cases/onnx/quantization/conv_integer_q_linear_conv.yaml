op: [ConvInteger, QLinearConv]
newest: 10
types: {w_dtype: w}
params:
  shape: =dims(3, 5)
  group: =maybe(divisor_of(shape[1]))
  maps_per_group: =size(cap=min(65, 2 ** 18 * shape[1] // product(shape)) // (group or 1))
  auto_pad: =one_of(null, null, "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER")
  _same: =auto_pad in ["SAME_UPPER", "SAME_LOWER"]
  _sides: =shape[2:]
  pads: =maybe([integer(0, 2) for _ in _sides * 2]) if auto_pad in [null, "NOTSET"] else null
  _room: =[inf if _same else n + sum((pads or [])[i::len(_sides)]) for i, n in enumerate(_sides)]
  kernel_shape: =[integer(1, room, cap=5 if product(shape) <= 4096 else 3) for room in _room]
  dilations: =maybe([integer(1, dilation_limit(r, k), cap=3) for r, k in zip(_room, kernel_shape)])
  strides: =maybe([integer(1, 3) for _ in _sides])
  states_kernel: =one_of(true, false)
  _requantizes: =op == "QLinearConv"
  x_zero: =_requantizes or one_of(true, false)
  w_by: =one_of("tensor", "map") if _requantizes else one_of(null, "tensor", "map")
  w_centred: =one_of(false, true) if w_by else true      # zero points of 0, as is usual for int8
  bias: =_requantizes and one_of(false, true)
  to: =one_of(dtype, dtype, dtype, pick(dtypes_of("y"))) if _requantizes else "int32"
  reach: =one_of(8, 64, 256)      # the size of the codes; at 256 two products can pass 16 bits
  _weights: =[maps_per_group * (group or 1), shape[1] // (group or 1)] + kernel_shape
  _w_scales: =_weights[:1] if w_by == "map" else []
  _x: =codes_within(dtype, reach)
  _w: =codes_within(w_dtype, reach)
  _sum: =reach * reach * product(_weights[1:]) ** 0.75 / 2      # about how large the sums are
require:   # the text is silent on negative padding
  - =not _same or min(same_padding(_sides, kernel_shape, strides, dilations)) >= 0
args:
  x: {shape: =shape, among: =_x}
  x_scale: {shape: [], range: [0.1, 0.3]}
  x_zero_point: {shape: [], among: =_x, when: =x_zero}
  w: {shape: =_weights, among: =_w}
  w_scale: {shape: =_w_scales, range: [0.1, 0.3]}
  w_zero_point: {shape: =_w_scales, among: "=[0] if w_centred else _w", when: =w_by}
  y_scale: {shape: [], range: "=[_sum / 3000, _sum / 1000]"}
  y_zero_point: {shape: [], among: "=codes_within(to, 128)", dtype: =to}
  B: {shape: "=_weights[:1]", range: "=[-_sum, _sum]", when: =bias}
  kernel_shape: {values: =kernel_shape, when: =states_kernel}
accuracy: exact
cases:
  - name: padding-is-the-zero-point
    ops: [ConvInteger]
    dtypes: [uint8, int8]
    params: {w_by: map}
    args: {x: [[[11, 13]]], x_zero_point: 10, w: [[[1, 2]], [[5, 3]]], w_zero_point: [0, 4],
           pads: [1, 0]}
    expect: {y: [[[2, 7], [-1, -2]]]}
  - name: scale-and-bias-by-map
    ops: [QLinearConv]
    dtypes: [uint8]
    args: {x: [[[11, 13]]], x_scale: 2, x_zero_point: 10, w: [[[2]], [[3]]], w_scale: [1, 150],
           w_zero_point: [0, 0], y_scale: 3, y_zero_point: 5, B: [-4, -2]}
    expect: {y: [[[4, 6], [105, 255]]]}
