op: [BitwiseAnd, BitwiseOr, BitwiseXor]
newest: 18
params:
  shape: =dims(0, 4, empty=true)
  other_shape: =dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
args:
  A: {shape: =shape}
  B: {shape: =other_shape}
accuracy: exact
cases:
  - name: twos-complement
    ops: [BitwiseAnd]
    opsets: [18]
    dtypes: [int8, int64]
    args: {A: [12, -1], B: 10}
    expect: {C: [8, 10]}
  - name: twos-complement
    ops: [BitwiseOr]
    opsets: [18]
    dtypes: [int8, int64]
    args: {A: [12, -1], B: 10}
    expect: {C: [14, -1]}
  - name: twos-complement
    ops: [BitwiseXor]
    opsets: [18]
    dtypes: [int8, int64]
    args: {A: [12, -1], B: 10}
    expect: {C: [6, -11]}
