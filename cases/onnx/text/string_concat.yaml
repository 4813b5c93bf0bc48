op: StringConcat
newest: 20
params:
  shape: =dims(0, 4, empty=true, cap=65)
  other_shape: =broadcastable(shape)
require:
  - =product(broadcast_shape(shape, other_shape)) <= 40000
args:
  X: {shape: =shape}
  Y: {shape: =other_shape}
accuracy: exact
cases:
  - name: broadcast
    dtypes: [string]
    args: {X: [[a], [""]], Y: [b, cd]}
    expect: {Z: [[ab, acd], [b, cd]]}
