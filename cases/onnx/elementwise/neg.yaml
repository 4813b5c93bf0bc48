op: Neg
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: exact
cases:
  - name: signs
    opsets: [13]
    dtypes: [float32, int8]
    args: {X: [-2, 0, 127]}
    expect: {Y: [2, 0, -127]}
