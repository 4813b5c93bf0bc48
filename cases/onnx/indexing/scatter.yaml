op: Scatter
newest: 9
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  indices_shape: =[one_of(n, size(0, n)) for n in shape]
  _axis: =axis or 0
args:
  data: {shape: =shape}
  indices:   # the text gives no meaning to negative or repeated indices
    shape: =indices_shape
    values: =indices_along(indices_shape, _axis, shape[_axis], integer(0, 2 ** 30), distinct=true,
      negative=false)
  updates: {shape: =indices_shape}
accuracy: moved
cases:
  - name: fewer-rows-than-the-data
    opsets: [9]
    dtypes: [float32]
    args: {data: [[1, 2, 3], [4, 5, 6]], indices: [[2, 0]], updates: [[7, 8]], axis: -1}
    expect: {output: [[8, 2, 7], [4, 5, 6]]}
