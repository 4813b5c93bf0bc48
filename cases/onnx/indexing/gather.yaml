op: Gather
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  _size: =shape[axis or 0]
  indices_shape: =dims(0, 3, empty=true, cap=growth_cap(without(shape, axis or 0), 2))
require:
  - =_size > 0 or 0 in indices_shape
args:
  data: {shape: =shape}
  indices: {shape: =indices_shape, range: "=[-_size if version >= 11 else 0, max(_size, 1)]"}
accuracy: moved
cases:
  - name: negative-index
    opsets: [13]
    dtypes: [float32, string]
    args: {data: [[1, 2, 3], [4, 5, 6]], indices: [-1, 0], axis: 1}
    expect: {output: [[3, 1], [6, 4]]}
