op: HardSwish
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [-4, -1.5, 1.5, 4]}
    expect: {Y: [0, -0.375, 1.125, 4]}
