op: TopK
newest: 24
params:
  shape: =dims(1, 4)
  axis: =maybe(axis_of(shape, negative=version >= 11))
  K: =integer(1, shape[-1 if axis == null else axis])
  largest: =one_of(null, 0, 1)
  sorted: =one_of(null, 0, 1)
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
