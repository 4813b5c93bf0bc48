op: DepthToSpace
newest: 28
params:
  blocksize: =one_of(2, 2, 3, 4, 1)
  shape: =[times * (n if n < 10 else ceil(n / times))
    for n, times in zip(dims(4, 4, empty=true), [1, blocksize * blocksize, 1, 1])]
  mode: =one_of(null, "DCR", "CRD")
require:
  - =blocksize >= 1 and len(shape) == 4 and shape[1] % (blocksize * blocksize) == 0
args:
  input: {shape: =shape}
accuracy: moved
cases:
  - name: depth-varies-fastest-by-default
    opsets: [1, 13]
    dtypes: [float32]
    args: {input: {shape: [1, 8, 1, 1], values: [0, 1, 2, 3, 4, 5, 6, 7]}, blocksize: 2}
    expect: {output: [[[[0, 2], [4, 6]], [[1, 3], [5, 7]]]]}
