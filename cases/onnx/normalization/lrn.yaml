op: LRN
newest: 13
params:
  shape: =one_of(dims(4, 4), dims(4, 4), dims(3, 5, empty=true))
  size: =one_of(3, 5, integer(1, 9), 1, 7)
  alpha: =one_of(null, 1e-4, 0.01, 1.0, 3.0)
  beta: =one_of(null, 0.5, 0.75, 1.0, 2.0)
  bias: =one_of(null, 0.25, 1.0, 2.0)
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: even-size-reaches-forward
    opsets: [1, 13]
    dtypes: [float32]
    args: {X: [[[[1]], [[2]], [[0]], [[3]]]], size: 2, alpha: 2.0, beta: 1.0, bias: 3.0}
    expect: {Y: [[[[0.125]], [[0.28571429]], [[0]], [[0.25]]]]}
  - name: odd-size
    opsets: [1, 13]
    dtypes: [float32]
    args: {X: [[[[2]], [[2]], [[4]]]], size: 3, alpha: 3.0, beta: 0.5}
    expect: {Y: [[[[0.66666667]], [[0.4]], [[0.87287156]]]]}
