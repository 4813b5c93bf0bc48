op: SequenceInsert
newest: 11
cell: input_sequence
params:
  # Of the new member.
  shape: =dims(0, 3, empty=true)
  shapes: =[one_of(shape, dims(0, 3, empty=true, cap=9)) for _ in range(integer(0, 4))]
  position: =maybe(integer(-len(shapes), len(shapes)))
args:
  input_sequence: =[tensor(shape=each) for each in shapes]
  tensor: {shape: =shape, dtype: =dtype}
accuracy: moved
cases:
  - name: position-past-the-last
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1]}, {values: [2]}], tensor: [3, 4], position: 2}
    expect: {output_sequence: [[1], [2], [3, 4]]}
  - name: before-the-last
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1]}, {values: [2]}], tensor: [3, 4], position: -1}
    expect: {output_sequence: [[1], [3, 4], [2]]}
