op: [GreaterOrEqual, LessOrEqual]
newest: 16
params:
  shape: =dims(0, 4, empty=true)
  other_shape: =dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
args:
  A: {shape: =shape}
  B: {shape: =other_shape}
accuracy: exact
cases:
  - name: around-two
    ops: [GreaterOrEqual]
    opsets: [16]
    dtypes: [float32]
    args: {A: [1, 2, 3, .nan], B: 2}
    expect: {C: [false, true, true, false]}
  - name: around-two
    ops: [LessOrEqual]
    opsets: [16]
    dtypes: [float32]
    args: {A: [1, 2, 3, .nan], B: 2}
    expect: {C: [true, true, false, false]}
