op: ReverseSequence
newest: 28
params:
  shape: =dims(2, 4, empty=true)
  batch_axis: =one_of(null, 1, 0, 0)
  time_axis: =1 if batch_axis == 0 else one_of(null, 0)
  _time: =time_axis or 0
require:
  - =_time == (1 if batch_axis == 0 else 0)
args:
  input: {shape: =shape}
  sequence_lens: {shape: "=[shape[1 - _time]]", among: "=range(shape[_time] + 1)"}
accuracy: moved
cases:
  - name: the-rest-is-copied
    opsets: [10, 28]
    dtypes: [float32]
    args: {input: [[1, 4], [2, 5], [3, 6]], sequence_lens: [2, 0]}
    expect: {Y: [[2, 4], [1, 5], [3, 6]]}
