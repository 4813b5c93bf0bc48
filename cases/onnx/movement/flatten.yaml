op: Flatten
newest: 25
params:
  shape: =dims(0, 5, empty=true)
  axis: =maybe(integer(-len(shape) if version >= 11 else 0, len(shape))) if shape else 0
args:
  input: {shape: =shape}
accuracy: moved
cases:
  - name: negative-axis
    opsets: [11]
    dtypes: [float32]
    args: {input: [[[1], [2]], [[3], [4]]], axis: -2}
    expect: {output: [[1, 2], [3, 4]]}
  - name: no-rows
    opsets: [13]
    dtypes: [float32]
    args: {input: {shape: [0, 2, 3], values: []}}
    expect: {output: []}
