op: [Add, Sub, Mul]
newest: 14
params:
  shape: =dims(0, 4, empty=true)
  broadcast: =one_of(null, 0, 1, 1)
  axis: =maybe(axis_of(shape, negative=false)) if broadcast and shape else null
  other_shape: =pick(legacy_operand_shapes(shape, broadcast, axis)) if version < 7
    else dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
args:
  A: {shape: =shape}
  B: {shape: =other_shape}
  consumed_inputs: =one_of(null, [0, 0])
accuracy: rounded
cases:
  - name: broadcast-from-an-axis
    ops: [Sub]
    opsets: [6]
    dtypes: [float32]
    args: {A: [[1, 2], [3, 4]], B: [10, 20], broadcast: 1, axis: 0}
    expect: {C: [[-9, -8], [-17, -16]]}
  - name: broadcast-both-ways
    ops: [Mul]
    opsets: [14]
    dtypes: [float32, int64]
    args: {A: [[1], [2]], B: [3, -4]}
    expect: {C: [[3, -4], [6, -8]]}
  - name: beyond-float64
    ops: [Add]
    opsets: [14]
    dtypes: [int64]
    args: {A: [9007199254740992], B: [1]}
    expect: {C: [9007199254740993]}
