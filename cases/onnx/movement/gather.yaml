op: Gather
newest: 13
params:
  shape: =dims(1, 4)
  axis: =maybe(axis_of(shape))
  indices_shape: =dims(0, 2, empty=true, cap=9)
  _size: =shape[axis or 0]
args:
  data: {shape: =shape}
  indices: {shape: =indices_shape, range: "=[-_size if version >= 11 else 0, _size]"}
accuracy: moved
cases:
  - name: negative-index
    opsets: [13]
    dtypes: [float32, string]
    args: {data: [[1, 2, 3], [4, 5, 6]], indices: [-1, 0], axis: 1}
    expect: {output: [[3, 1], [6, 4]]}
