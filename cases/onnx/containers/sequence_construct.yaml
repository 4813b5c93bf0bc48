op: SequenceConstruct
newest: 11
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[one_of(shape, dims(0, 3, empty=true, cap=9)) for _ in range(integer(0, 4))]
args:
  inputs: =[tensor(shape=each) for each in [shape] + other_shapes]
accuracy: moved
cases:
  - name: two-shapes
    dtypes: [float32]
    args: {inputs: [{values: [1]}, {values: [2, 3]}]}
    expect: {output_sequence: [[1], [2, 3]]}
