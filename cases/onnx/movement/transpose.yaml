op: Transpose
newest: 25
params:
  shape: =dims(0, 6, empty=true)
  perm: =maybe(permutation(len(shape)))
args:
  data: {shape: =shape}
accuracy: moved
cases:
  - name: perm-names-the-source-axes
    opsets: [1, 25]
    dtypes: [float32]
    args: {data: [[[1, 2, 3], [4, 5, 6]]], perm: [1, 2, 0]}
    expect: {transposed: [[[1], [2], [3]], [[4], [5], [6]]]}
