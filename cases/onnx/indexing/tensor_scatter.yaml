op: TensorScatter
newest: 24
params:
  shape: =dims(2, 5, empty=true)
  axis: =maybe(axis_of(shape))
  _axis: =(-2 if axis == null else axis) % len(shape)
  _room: =shape[_axis]
  sequence_length: =one_of(min(_room, 1), _room, size(0, _room))
  mode: =one_of(null, "linear", "circular")
  states_indices: =one_of(false, true, true)
  _last: =3 * _room if mode == "circular" else _room - sequence_length
require:
  - =_axis > 0
args:
  past_cache: {shape: =shape}
  update: {shape: "=replaced(shape, _axis, sequence_length)"}
  write_indices: {shape: "=shape[:1]", among: =range(_last + 1), when: =states_indices}
accuracy: moved
cases:
  - name: wraps-around
    opsets: [24]
    dtypes: [float32]
    args:
      past_cache: [[1, 2, 3], [4, 5, 6]]
      update: [[10, 20], [30, 40]]
      write_indices: [2, 4]
      axis: 1
      mode: circular
    expect: {present_cache: [[20, 2, 10], [4, 30, 40]]}
