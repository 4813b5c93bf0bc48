op: Mod
newest: 28
params:
  shape: =dims(0, 4, empty=true)
  other_shape: =dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  # Floats need `fmod` before version 28, and version 13 allows it for nothing else.
  fmod: =1 if kind(dtype) == "float" and version < 28
    else one_of(null, 0) if version == 13 else one_of(null, 0, 1, 1)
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
accuracy: rounded
cases:
  - name: sign-of-the-divisor
    opsets: [13, 28]
    dtypes: [int64]
    args: {A: [-7, 7, 9007199254740993], B: [3, -3, 2]}
    expect: {C: [2, -2, 1]}
  - name: sign-of-the-dividend
    opsets: [13, 28]
    dtypes: [float32]
    args: {A: [-7, 7.5, -2, .inf, 1], B: [3, -3, .inf, 2, 0], fmod: 1}
    expect: {C: [-1, 1.5, -2, .nan, .nan]}
  - name: floored-floats
    opsets: [28]
    dtypes: [float32]
    args: {A: [-7, 7.5, -2, 2], B: [3, -3, .inf, .inf]}
    expect: {C: [2, -1.5, .inf, 2]}
