op: GeGLU
newest: 29
params:
  shape: =dims(0, 4, empty=true)
  approximate: =one_of(null, "none", "tanh", "tanh")
args:
  A: {shape: =shape}
  B: {shape: =shape}
accuracy: stated
cases:
  - name: a-is-the-gate
    opsets: [29]
    dtypes: [float32, float64]
    args: {A: [0, 1, 100], B: [5, 2, -3]}
    expect: {Y: [0, 1.6826894921370859, -300]}
