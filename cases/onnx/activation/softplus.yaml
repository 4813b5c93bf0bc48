op: Softplus
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: absolute
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [0, 80, -1000, .inf]}
    expect: {Y: [0.6931471805599453, 80, 0, .inf]}
