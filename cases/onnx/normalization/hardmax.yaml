op: Hardmax
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape, negative=version >= 11))
require:
  - =axis != null or version >= 13 or len(shape) > 1   # the old default axis is 1
args:
  input: {shape: =shape}
accuracy: exact
cases:
  - name: flattens-from-the-axis
    opsets: [1, 11]
    dtypes: [float32]
    args: {input: [[[1, 5], [5, 2]]]}
    expect: {output: [[[0, 1], [0, 0]]]}
  - name: first-of-a-tie
    opsets: [13]
    dtypes: [float32]
    args: {input: [[[1, 5], [5, 5]]], axis: 1}
    expect: {output: [[[0, 1], [1, 0]]]}
