op: [Max, Min]
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  operand_count: =one_of(2, 1, 2, 3, 3, 4, integer(5, 9))
  other_shape: =null if operand_count < 2 else shape if version < 8
    else dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  _joint: =broadcast_shape(shape, other_shape or [])
  further_shapes: =[shape if version < 8 else broadcastable(_joint)
    for _ in range(2, operand_count)]
  _shapes: =([shape, other_shape] + further_shapes)[:operand_count]
# Any operand may make the result larger, so the further ones must also agree with each other.
require: =all(len(set([s[-k] for s in _shapes if len(s) >= k] + [1])) <= 2
  for k in range(1, len(_joint) + 2))
args:
  data_0: =[tensor(shape=each) for each in _shapes]
  consumed_inputs: =one_of(null, [0] * operand_count)
accuracy: exact
cases:
  - name: three-shapes
    ops: [Max]
    opsets: [13]
    dtypes: [float32, int64]
    args: {data_0: [{values: [[1], [7]]}, {values: [2, -4]}, {values: 3}]}
    expect: {max: [[3, 3], [7, 7]]}
  - name: three-shapes
    ops: [Min]
    opsets: [13]
    dtypes: [float32, int64]
    args: {data_0: [{values: [[1], [7]]}, {values: [2, -4]}, {values: 3}]}
    expect: {min: [[1, -4], [2, -4]]}
