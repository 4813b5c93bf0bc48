op: Round
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: exact
cases:
  - name: halves-go-to-even
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [-2.5, -1.5, 0.5, 0.49999997, 0.75, 3.5, 8388609]}
    expect: {Y: [-2, -2, 0, 0, 1, 4, 8388609]}
