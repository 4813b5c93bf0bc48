op: Tanh
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: relative
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {input: [0, 0.6931471805599453, -.inf]}
    expect: {output: [0, 0.6, -1]}
