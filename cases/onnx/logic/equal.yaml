op: Equal
newest: 19
params:
  shape: =dims(0, 4, empty=true)
  broadcast: =one_of(null, 0, 1, 1)
  axis: =maybe(axis_of(shape, negative=false)) if broadcast and shape else null
  other_shape: =pick(legacy_operand_shapes(shape, broadcast, axis)) if version < 7
    else dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
args:
  A: {shape: =shape}
  B: {shape: =other_shape}
accuracy: exact
cases:
  - name: nan-and-zeros
    opsets: [19]
    dtypes: [float32, float16]
    args: {A: [.nan, 0.0, .inf, 1], B: [.nan, -0.0, .inf, 2]}
    expect: {C: [false, true, true, false]}
  - name: beyond-float64
    opsets: [19]
    dtypes: [int64]
    args: {A: [9007199254740992, 9007199254740993], B: 9007199254740993}
    expect: {C: [false, true]}
  - name: text
    opsets: [19]
    dtypes: [string]
    args: {A: [a, A, ab, ""], B: a}
    expect: {C: [true, false, false, false]}
