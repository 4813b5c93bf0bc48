op: Softplus
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: absolute
cases:
  - name: no-overflow
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [0, 1000, -1000]}
    expect: {Y: [0.6931471805599453, 1000, 0]}
