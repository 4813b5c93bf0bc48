op: [ArgMax, ArgMin]
newest: 13
params:
  shape: =dims(1, 4, empty=version != 11)   # in version 11 it "must not be empty"
  axis: =maybe(axis_of(shape, negative=version >= 11))
  keepdims: =one_of(null, 0, 1)
  select_last_index: =one_of(null, 0, 1)
require:
  - =shape[axis or 0] > 0
args:
  data: {shape: =shape}
accuracy: exact
cases:
  - name: first-of-a-tie
    ops: [ArgMax]
    opsets: [1, 13]
    dtypes: [float32]
    args: {data: [[1, 7], [3, 7], [3, 2]]}
    expect: {reduced: [[1, 0]]}
  - name: last-of-a-tie
    ops: [ArgMin]
    opsets: [12, 13]
    dtypes: [float32, int32]
    args: {data: [[2, 2, 5], [4, 1, 1]], axis: -1, keepdims: 0, select_last_index: 1}
    expect: {reduced: [1, 2]}
