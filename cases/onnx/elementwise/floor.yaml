op: Floor
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: exact
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, bfloat16]
    args: {X: [-1.5, -0.25, 0.25, 2, .inf, .nan]}
    expect: {Y: [-2, -1, 0, 2, .inf, .nan]}
