op: CumSum
newest: 14
params:
  shape: =dims(1, 4, empty=true)
  axis: =axis_of(shape)
  exclusive: =one_of(null, 0, 1)
  reverse: =one_of(null, 0, 1)
args:
  x: {shape: =shape}
accuracy: sum
cases:
  - name: exclusive-from-the-end
    opsets: [11, 14]
    dtypes: [float32, int32]
    args: {x: [[1, 10, 100], [2, 4, 8]], axis: -1, exclusive: 1, reverse: 1}
    expect: {y: [[110, 100, 0], [12, 8, 0]]}
