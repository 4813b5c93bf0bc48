op: ThresholdedRelu
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(0.0, 2.0, -1.0, 0.5, real(-2, 2)))
args:
  X: {shape: =shape}
accuracy: exact
cases:
  - name: the-threshold-is-excluded
    opsets: [22]
    dtypes: [float32]
    args: {X: [-1, 1, 1.5, .nan]}
    expect: {Y: [0, 0, 1.5, 0]}
