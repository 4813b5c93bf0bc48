op: SequenceErase
newest: 11
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[one_of(shape, dims(0, 3, empty=true, cap=9)) for _ in range(integer(0, 4))]
  position: =maybe(axis_of([shape] + other_shapes))
args:
  input_sequence: =[tensor(shape=each) for each in [shape] + other_shapes]
accuracy: moved
cases:
  - name: counted-from-the-back
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1]}, {values: [2]}, {values: [3, 4]}], position: -2}
    expect: {output_sequence: [[1], [3, 4]]}
