op: BitShift
newest: 28
params:
  shape: =dims(0, 4, empty=true)
  other_shape: =dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  direction: =one_of("LEFT", "RIGHT")
  # Only version 28 defines shifts by a negative amount, or by the width and more.
  past_width: =one_of(false, true) if version >= 28 else false
  _width: =bits(dtype)
  _far: =[_width, _width + 1, greatest(dtype) // 2 + 2, greatest(dtype), least(dtype)]
    + [-1] * (least(dtype) < 0)
args:
  X: {shape: =shape}
  Y:
    shape: =other_shape
    among: =[1, _width - 1] + _far if past_width else range(_width)
accuracy: exact
cases:
  - name: right-extends-the-sign
    opsets: [28]
    dtypes: [int8]
    args: {X: [-7, 7, -7, 7, -7], Y: [1, 1, 8, 8, -1], direction: RIGHT}
    expect: {Z: [-4, 3, -1, 0, -1]}
  - name: left-discards-bits
    opsets: [28]
    dtypes: [int8]
    args: {X: [3, 65, 1, -1], Y: [7, 2, 8, -1], direction: LEFT}
    expect: {Z: [-128, 4, 0, 0]}
