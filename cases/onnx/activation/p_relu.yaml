op: PRelu
newest: 16
params:
  shape: =dims(0, 4, empty=true)
  # Before version 7 no broadcasting is defined, so only shapes that can mean just one thing.
  _unambiguous: =[shape, [1] * min(len(shape), 1), []] + [shape[1:]] * (len(shape) == 2)
  slope_shape: =broadcastable(shape, grow=false) if version >= 7 else pick(_unambiguous)
args:
  X: {shape: =shape}
  slope: {shape: =slope_shape}
  consumed_inputs: =one_of(null, [0, 0])
accuracy: rounded
cases:
  - name: slopes-of-the-last-axis
    opsets: [16]
    dtypes: [float32, int32]
    args: {X: [[-1, -2], [3, -4]], slope: [2, -3]}
    expect: {Y: [[-2, 6], [3, 12]]}
