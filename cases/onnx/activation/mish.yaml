op: Mish
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: scaled
cases:
  # At ln 2, tanh(ln 3) is 4/5.
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [0, 0.6931471805599453, 1000]}
    expect: {Y: [0, 0.5545177444479562, 1000]}
