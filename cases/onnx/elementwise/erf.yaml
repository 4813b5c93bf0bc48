op: Erf
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: absolute
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {input: [0, 1, -.inf]}
    expect: {output: [0, 0.8427007929497149, -1]}
