op: ReduceSum
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  axes: =maybe(axes_of(shape, negative=version >= 11, least=0)) if version >= 13
    else maybe(axes_of(shape, negative=version >= 11)) if shape else null
  keepdims: =one_of(null, 0, 1)
  noop_with_empty_axes: =one_of(null, 0, 1)
args:
  data: {shape: =shape}
accuracy: sum
cases:
  - name: last-axis
    opsets: [11, 13]
    dtypes: [float32, int32]
    args: {data: [[1, 2], [3, 4]], axes: [-1], keepdims: 0}
    expect: {reduced: [3, 7]}
