op: LpNormalization
newest: 22
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(pick(range(-1, len(shape))))   # the text names no other negative axis
  p: =pick([null, 1, 2])
args:
  input: {shape: =shape}
accuracy: stated
cases:
  - name: sizes-and-a-zero-norm
    opsets: [1, 22]
    dtypes: [float32]
    args: {input: [[1, 0], [-3, 0]], axis: 0, p: 1}
    expect: {output: [[0.25, 0], [-0.75, 0]]}
  - name: euclidean
    opsets: [1, 22]
    dtypes: [float32]
    args: {input: [[3, -4]]}
    expect: {output: [[0.6, -0.8]]}
