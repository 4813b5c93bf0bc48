op: Sigmoid
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: absolute
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {X: [0, 1.0986122886681098, -1000, .inf]}
    expect: {Y: [0.5, 0.75, 0, 1]}
