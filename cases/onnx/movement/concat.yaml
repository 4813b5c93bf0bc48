op: Concat
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =axis_of(shape, negative=version >= 11) if version > 1 or len(shape) < 2
    else maybe(axis_of(shape, negative=false))
  other_sizes: =[size(0, cap=17) for _ in range(integer(0, 4))]
  _shapes: =[shape] + [replaced(shape, 1 if axis == null else axis, n) for n in other_sizes]
args:
  inputs: =[tensor(shape=each) for each in _shapes]
accuracy: moved
cases:
  - name: last-axis
    opsets: [13]
    dtypes: [float32]
    args: {inputs: [{values: [[1], [2]]}, {values: [[3, 4], [5, 6]]}], axis: -1}
    expect: {concat_result: [[1, 3, 4], [2, 5, 6]]}
