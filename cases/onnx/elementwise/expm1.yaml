op: Expm1
newest: 29
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: conditioned
cases:
  - name: landmarks
    opsets: [29]
    dtypes: [float32, float64]
    args: {input: [1.0e-20, 1, -.inf, 1000]}
    expect: {output: [1.0e-20, 1.718281828459045, -1, .inf]}
