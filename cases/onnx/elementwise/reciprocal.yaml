op: Reciprocal
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: relative
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {X: [-4, 0.5, 0, .inf]}
    expect: {Y: [-0.25, 2, .inf, 0]}
