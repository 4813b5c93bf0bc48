op: Sin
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
    args: {input: [0, 0.5235987755982988, -1.5707963267948966, .inf]}
    expect: {output: [0, 0.5, -1, .nan]}
