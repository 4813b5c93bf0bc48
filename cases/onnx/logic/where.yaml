op: Where
newest: 16
params:
  shape: =dims(0, 4, empty=true)
  other_shape: =dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  _joint: =broadcast_shape(shape, other_shape)
  condition_shape: =dims(0, 4, empty=true) if product(_joint) == 1 else broadcastable(_joint)
args:
  condition: {shape: =condition_shape}
  X: {shape: =shape}
  Y: {shape: =other_shape}
accuracy: exact
cases:
  - name: three-shapes
    opsets: [16]
    dtypes: [float32, int64]
    args: {condition: [[true], [false]], X: [1, 2], Y: 9}
    expect: {output: [[1, 2], [9, 9]]}
