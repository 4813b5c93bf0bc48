op: DFT
newest: 20
cell: input
params:
  inverse: =one_of(null, 0, 1, 1)
  onesided: =one_of(null, 0, 1, 1)
  # The last axis holds a real number, or the two parts of a complex one.
  shape: >-
    =dims(1 if version >= 20 else 2, 3, empty=true)
    + ([2 if inverse else 1] if onesided else [pick([1, 2])])
  axis: =maybe(pick(range(len(shape) - 1) + range(-len(shape), -1)))
  _size: =shape[axis if axis != null else -2 if version >= 20 else 1]
  # The signal is cut or padded to it. One bin alone would stand for a real signal of no length.
  dft_length: >-
    =size(cap=9) if inverse and onesided and _size == 1
    else maybe(one_of(size(cap=128), integer(1, 2 * _size + 1)))
  length: =dft_length or (2 * (_size - 1) if inverse and onesided else _size)
  bins: =_size if inverse and onesided else null
require:
  - =_size > 0
args:
  input: {shape: =shape}
accuracy: stated
cases:
  - name: padded-to-four
    dtypes: [float32, float64]
    args: {input: [[[1], [2]]], dft_length: 4}
    expect: {output: [[[3, 0], [1, -2], [-1, 0], [1, 2]]]}
  - name: back-to-a-real-signal
    dtypes: [float32, float64]
    args: {input: [[[3, 0], [1, -2], [-1, 0]]], inverse: 1, onesided: 1}
    expect: {output: [[[1], [2], [0], [0]]]}
  - name: default-axis-is-the-first-signal-axis
    opsets: [17]
    dtypes: [float32]
    args: {input: [[[[1], [2]], [[4], [8]]]]}
    expect: {output: [[[[5, 0], [10, 0]], [[-3, 0], [-6, 0]]]]}
