op: MaxUnpool
newest: 22
params:
  shape: =one_of(dims(4, 4, cap=33), dims(3, 5, empty=true, cap=17))
  _rank: =len(shape) - 2
  pads: =maybe([integer(0, 1) for _ in range(2 * _rank)])
  _padding: =[sum((pads or [])[i::_rank]) for i in range(_rank)]
  kernel_shape: =[integer(padding + 1, 99, cap=4) for padding in _padding]
  strides: =maybe([integer(1, 3) for _ in range(_rank)])
  _strides: =strides or [1] * _rank
  _spans: =[k - padding for k, padding in zip(kernel_shape, _padding)]
  _sides: =[(n - 1) * s + span for n, s, span in zip(shape[2:], _strides, _spans)]
  # The text does not say which shape the indices count in. They agree while rows are only appended.
  more_rows: =maybe(integer(0, _strides[0] - 1 if shape[:2] == [1, 1] else 0))
  index_seed: =integer(0, 9999)
require:
  - =all(shape[1:])
args:
  X: {shape: =shape}
  I:   # each in its own window, and none twice
    shape: =shape
    values: >-
      =pooled_indices(shape, shape[:2] + _sides, _strides,
      [min(pair) for pair in zip(_strides, _spans)], index_seed)
  output_shape: =null if more_rows == null else shape[:2] + [_sides[0] + more_rows] + _sides[1:]
accuracy: moved
cases:
  - name: indices-count-across-channels
    dtypes: [float32]
    args: {X: [[[5, 6], [7, 8]]], I: [[[0, 2], [3, 4]]], kernel_shape: [2], strides: [2], pads: [1, 0]}
    expect: {output: [[[5, 0, 6], [7, 8, 0]]]}
