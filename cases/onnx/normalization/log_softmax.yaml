op: LogSoftmax
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape, negative=version >= 11))
require:
  - =axis != null or version >= 13 or len(shape) > 1   # the old default axis is 1
args:
  input: {shape: =shape}
accuracy: log_softmax
cases:
  - name: flattens-from-the-axis
    opsets: [1, 11]
    dtypes: [float32]
    args: {input: [[[3, 3], [3, 3]]]}
    expect: {output: [[[-1.3862944, -1.3862944], [-1.3862944, -1.3862944]]]}
  - name: does-not-underflow
    opsets: [13]
    dtypes: [float32]
    args: {input: [[0, -1000]]}
    expect: {output: [[0, -1000]]}
