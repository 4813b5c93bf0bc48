op: Cos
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
    args: {input: [0, 1.0471975511965976, 3.141592653589793, .inf]}
    expect: {output: [1, 0.5, -1, .nan]}
