op: DequantizeLinear
newest: 28
types: {scale_dtype: x_scale}
params:
  shape: =dims(0, 4, empty=true)
  # In version 19, "when the rank of the input is 1, per-tensor quantization is applied".
  granularity: ="tensor" if len(shape) < (2 if version == 19 else 1) or not has("axis")
    else pick(["tensor", "axis"] + ["block"] * has("block_size"))
  axis: =maybe(axis_of(shape)) if len(shape) > 1 else axis_of(shape) if granularity != "tensor"
    else null
  block_size: =one_of(2, 1, 3, 16, 32) if granularity == "block" else one_of(null, 0)
  _along: =1 if axis == null else axis
  _scales: =[] if granularity == "tensor" else [shape[_along]] if granularity == "axis"
    else replaced(shape, _along, ceil(shape[_along] / block_size))
  zero_point: =one_of(true, false)
  # For int32 it must be 0. For a float type it usually is, but "the formula remains the same".
  shifted: =zero_point and dtype != "int32" and (kind(dtype) == "int" or integer(0, 3) == 3)
  output_dtype: =pick(dtypes_of("y")) if scale_dtype == "float8e8m0"
    else one_of(null, scale_dtype, pick(dtypes_of("y")))
  _codes: =[least(dtype), greatest(dtype) + 1] if kind(dtype) == "int" else null
args:
  x: {shape: =shape, range: =_codes}
  x_scale: {shape: =_scales}
  x_zero_point: {shape: =_scales, range: =_codes, among: "=null if shifted else [0]", when: =zero_point}
accuracy: stated
cases:
  - name: difference-leaves-the-type
    opsets: [10, 13]
    dtypes: [int8]
    args: {x: [-128, 0, 127], x_scale: 0.5, x_zero_point: 100}
    expect: {y: [-114, -50, 13.5]}
  - name: short-last-block
    opsets: [21]
    dtypes: [uint8, uint4]
    args: {x: [[1, 2, 3]], x_scale: [[2, 10]], x_zero_point: [[0, 5]], axis: -1, block_size: 2}
    expect: {y: [[2, 4, -20]]}
