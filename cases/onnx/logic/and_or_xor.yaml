op: [And, Or, Xor]
newest: 7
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
  - name: truth-table
    ops: [And]
    opsets: [7]
    dtypes: [bool]
    args: {A: [[false], [true]], B: [false, true]}
    expect: {C: [[false, false], [false, true]]}
  - name: truth-table
    ops: [Or]
    opsets: [7]
    dtypes: [bool]
    args: {A: [[false], [true]], B: [false, true]}
    expect: {C: [[false, true], [true, true]]}
  - name: broadcast-from-an-axis
    ops: [Xor]
    opsets: [1]
    dtypes: [bool]
    args: {A: [[false, true], [false, true]], B: [false, true], broadcast: 1, axis: 0}
    expect: {C: [[false, true], [true, false]]}
