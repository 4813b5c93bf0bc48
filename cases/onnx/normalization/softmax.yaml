op: Softmax
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape, negative=version >= 11))
require:
  - =axis != null or version >= 13 or len(shape) > 1   # the old default axis is 1
args:
  input: {shape: =shape}
accuracy: softmax
cases:
  - name: flattens-from-the-axis
    opsets: [1, 11]
    dtypes: [float32]
    args: {input: [[[0, 0], [0, 0]]], axis: 1}
    expect: {output: [[[0.25, 0.25], [0.25, 0.25]]]}
  - name: along-one-axis
    opsets: [13]
    dtypes: [float32]
    args: {input: [[[0, 0], [0, 1.0986123]]], axis: 1}
    expect: {output: [[[0.5, 0.25], [0.5, 0.75]]]}
