op: Gelu
newest: 20
params:
  shape: =dims(0, 4, empty=true)
  approximate: =one_of(null, "none", "tanh", "tanh")
args:
  X: {shape: =shape}
accuracy: stated
cases:
  # The normal distribution has 0.8413447460685429 of its mass below 1.
  - name: landmarks
    opsets: [20]
    dtypes: [float32, float64]
    args: {X: [0, 1, -1, .inf]}
    expect: {Y: [0, 0.8413447460685429, -0.1586552539314571, .inf]}
  - name: by-tanh
    opsets: [20]
    dtypes: [float32]
    args: {X: [1, -1], approximate: tanh}
    expect: {Y: [0.841192, -0.158808]}
