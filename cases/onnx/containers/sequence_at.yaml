op: SequenceAt
newest: 11
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[one_of(shape, dims(0, 3, empty=true, cap=9)) for _ in range(integer(0, 4))]
  position: =axis_of([shape] + other_shapes)
args:
  input_sequence: =[tensor(shape=each) for each in [shape] + other_shapes]
accuracy: moved
cases:
  - name: from-the-back
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1, 2]}, {values: [3]}], position: -2}
    expect: {tensor: [1, 2]}
