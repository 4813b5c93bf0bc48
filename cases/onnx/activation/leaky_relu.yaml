op: LeakyRelu
newest: 16
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(0.1, 0.0, 1.0, real(0, 1), real(-3, 3)))
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: relative
cases:
  - name: steep
    opsets: [16]
    dtypes: [float32]
    args: {X: [-2, 0, 3], alpha: 1.5}
    expect: {Y: [-3, 0, 3]}
  - name: default-alpha
    opsets: [16]
    dtypes: [float32]
    args: {X: [-100, 3]}
    expect: {Y: [-1, 3]}
