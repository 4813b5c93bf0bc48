op: ConcatFromSequence
newest: 11
params:
  new_axis: =one_of(null, 0, 1, 1)
  shape: =dims(0, 3, empty=true) if new_axis else dims(1, 4, empty=true)
  axis: =axis_of(shape + [1]) if new_axis else axis_of(shape)
  others: =integer(0, 4)
  other_sizes: =null if new_axis else [size(0, cap=17) for _ in range(others)]
  _other_shapes: =[shape] * others if new_axis else [replaced(shape, axis, n) for n in other_sizes]
args:
  input_sequence: =[tensor(shape=each) for each in [shape] + _other_shapes]
accuracy: moved
cases:
  - name: new-last-axis
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1, 2]}, {values: [3, 4]}], axis: -1, new_axis: 1}
    expect: {concat_result: [[1, 3], [2, 4]]}
