op: SequenceLength
newest: 11
params:
  shape: =dims(0, 3, empty=true, cap=9)
  length: =size(0, cap=65)
  ragged: =one_of(false, true)
args:
  input_sequence: =[tensor(shape=shape[n % 3:] if ragged else shape) for n in range(length)]
accuracy: exact
cases:
  - name: counts-tensors
    dtypes: [seq(float32)]
    args: {input_sequence: [{values: [1]}, {values: [2]}, {values: [3, 4]}]}
    expect: {length: 3}
