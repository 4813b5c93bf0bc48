op: Exp
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: conditioned
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32]
    args: {input: [0, 1, -.inf, .inf, 100]}
    expect: {output: [1, 2.7182818, 0, .inf, .inf]}
