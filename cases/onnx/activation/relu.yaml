op: Relu
newest: 14
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: exact
cases:
  - name: signs
    opsets: [14]
    dtypes: [float32, int32]
    args: {X: [-2, 0, 3]}
    expect: {Y: [0, 0, 3]}
