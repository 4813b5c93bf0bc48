op: TopK
newest: 24
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape, negative=version >= 11))
  _length: =shape[-1 if axis == null else axis]
  K: =one_of(integer(1, max(_length, 1)), size(1, max(_length, 1)), _length)
  largest: =one_of(null, 0, 1)
  sorted: =one_of(null, 0, 1)
require:
  - =0 < K <= _length
args:
  X: {shape: =shape}
  K: =[K]
renamed: {K: k}
accuracy: exact
cases:
  - name: ties-take-the-lower-index
    opsets: [1, 11]
    dtypes: [float32]
    args: {X: [1, 7, 3, 7, 3], K: [3]}
    expect: {Values: [7, 7, 3], Indices: [1, 3, 2]}
