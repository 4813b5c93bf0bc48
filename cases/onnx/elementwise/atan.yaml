op: Atan
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: relative
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {input: [0, 1, -.inf]}
    expect: {output: [0, 0.7853981633974483, -1.5707963267948966]}
