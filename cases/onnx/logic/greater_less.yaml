op: [Greater, Less]
newest: 13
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
  - name: around-two
    ops: [Greater]
    opsets: [13]
    dtypes: [float32]
    args: {A: [1, 2, 3, .nan], B: 2}
    expect: {C: [false, false, true, false]}
  - name: around-two
    ops: [Less]
    opsets: [13]
    dtypes: [float32]
    args: {A: [1, 2, 3, .nan], B: 2}
    expect: {C: [true, false, false, false]}
