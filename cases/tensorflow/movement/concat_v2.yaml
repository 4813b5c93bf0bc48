op: ConcatV2
format: tensorflow
params:
  shape: =dims(1, 4, empty=true)
  axis: =axis_of(shape)
  other_sizes: =[size(0, cap=17) for _ in range(integer(1, 4))]
require:
  - =len(other_sizes) >= 1
args:
  values: =[tensor(shape=replaced(shape, axis, n)) for n in [shape[axis]] + other_sizes]
accuracy: moved
cases:
  - name: last-axis
    dtypes: [float32]
    args: {values: [{values: [[1], [2]]}, {values: [[3, 4], [5, 6]]}], axis: -1}
    expect: {output: [[1, 3, 4], [2, 5, 6]]}
