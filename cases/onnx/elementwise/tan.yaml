op: Tan
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: conditioned
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {input: [0, -0.7853981633974483, 1.0471975511965976]}
    expect: {output: [0, -1, 1.7320508075688772]}
