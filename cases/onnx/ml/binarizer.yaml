op: Binarizer
newest: 1
params:
  shape: =dims(0, 4, empty=true)
  threshold: =one_of(null, 0.0, 1.0, -1.0, 0.5, -1.5, 16777216.0, real(-2, 2))
args:
  X: {shape: =shape}
accuracy: exact
cases:
  - name: threshold-itself-is-zero
    dtypes: [float32]
    args: {X: [-1, 0.5, 0.75], threshold: 0.5}
    expect: {Y: [0, 0, 1]}
