op: Div
newest: 14
params:
  shape: =dims(0, 4, empty=true)
  broadcast: =one_of(null, 0, 1, 1)
  axis: =maybe(axis_of(shape, negative=false)) if broadcast and shape else null
  other_shape: =pick(legacy_operand_shapes(shape, broadcast, axis)) if version < 7
    else dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  # Integers are never divided by zero, nor the least of them by -1.
  positive_divisor: =one_of(false, false, true) if kind(dtype) == "int" else null
args:
  A:
    shape: =shape
    range: =[least(dtype) + 1, inf] if positive_divisor == false and least(dtype) else null
  B:
    shape: =other_shape
    range: =[1, inf] if positive_divisor else null
    nonzero: =kind(dtype) == "int"
  consumed_inputs: =one_of(null, [0, 0])
accuracy: relative
cases:
  - name: truncates
    opsets: [14]
    dtypes: [int32]
    args: {A: [-11, 11, -11, 2147483647], B: [3, -3, -3, 2]}
    expect: {C: [-3, -3, 3, 1073741823]}
  - name: beyond-float64
    opsets: [14]
    dtypes: [int64]
    args: {A: [27021597764222980, -9007199254740993], B: [3, 1]}
    expect: {C: [9007199254740993, -9007199254740993]}
  - name: floats-by-zero
    opsets: [14]
    dtypes: [float32]
    args: {A: [1, -1, 0, 3], B: [0, 0, 0, 4]}
    expect: {C: [.inf, -.inf, .nan, 0.75]}
