op: QuantizeLinear
newest: 28
types: {to: y, scale_dtype: y_scale}
params:
  shape: =dims(0, 4, empty=true)
  # From version 19, "when the rank of the input is 1, per-tensor quantization is applied".
  granularity: ="tensor" if len(shape) < (2 if version >= 19 else 1) or not has("axis")
    else pick(["tensor", "axis"] + ["block"] * has("block_size"))
  axis: =maybe(axis_of(shape)) if len(shape) > 1 else axis_of(shape) if granularity != "tensor"
    else null
  block_size: =one_of(2, 1, 3, 16, 32) if granularity == "block" else one_of(null, 0)
  _along: =1 if axis == null else axis
  _scales: =[] if granularity == "tensor" else [shape[_along]] if granularity == "axis"
    else replaced(shape, _along, ceil(shape[_along] / block_size))
  zero_point: =one_of(true, false) if to == "uint8" or has("output_dtype") else true
  # Beside a float type a zero point is unusual, but "the formula remains the same".
  shifted: =zero_point and (kind(to) == "int" or integer(0, 3) == 3)
  output_dtype: =maybe(to) if zero_point or to == "uint8" else to
  precision: =one_of(null, null, null, null, null, "float32", "float16", "bfloat16")
  saturate: =one_of(null, 0, 1)
  exact_scales: =one_of(true, false)     # powers of two, so that ties can be judged
  scale_sign: =one_of(1, 1, 1, -1) if scale_dtype != "float8e8m0" else 1
  _powers: =[scale_sign * n for n in [1, 2] + [0.25, 0.5] * (scale_dtype != "int32")]
args:
  x: {shape: =shape}
  y_scale:
    shape: =_scales
    range: =[0.01, 4] if scale_sign > 0 else [-4, -0.01]
    among: =_powers if exact_scales else null
  y_zero_point:
    shape: =_scales
    range: =[least(to), greatest(to) + 1] if kind(to) == "int" else [-4, 4]
    among: =null if shifted else [0]
    when: =zero_point
accuracy: exact
cases:
  - name: rounds-to-even-and-saturates
    opsets: [10, 21]
    dtypes: [float32]
    args: {x: [1, 3, 5, -3, 3e9, -3e9], y_scale: 2, y_zero_point: {values: 10, dtype: int8}}
    expect: {y: [10, 12, 12, 8, 127, -128]}
  - name: rounds-past-the-greatest-e4m3      # 490 rounds to 480
    opsets: [19]
    dtypes: [float32]
    params: {to: float8e4m3fn, saturate: 0}
    args: {x: [926, 980], y_scale: 2, y_zero_point: 0}
    expect: {y: [448, .nan]}
  - name: rounds-past-the-greatest-e5m2      # 61440 is halfway to 65536
    opsets: [19]
    dtypes: [float32]
    params: {to: float8e5m2, saturate: 0}
    args: {x: [15359, 15360], y_scale: 0.25, y_zero_point: 0}
    expect: {y: [57344, .inf]}
