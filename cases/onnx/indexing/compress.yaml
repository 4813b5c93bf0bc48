op: Compress
newest: 28
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape, negative=version >= 11))
  _size: =product(shape) if axis == null else shape[axis]
  beyond_condition: =one_of(0, size(0, _size))
args:
  input: {shape: =shape}
  condition: {shape: "=[_size - beyond_condition]"}
accuracy: moved
cases:
  - name: short-condition
    opsets: [9, 28]
    dtypes: [float32]
    args: {input: [[1, 2, 3], [4, 5, 6]], condition: [false, true], axis: 1}
    expect: {output: [[2], [5]]}
