op: HardSigmoid
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(1 / 6, 0.5, real(0, 2), real(-2, 2)))
  beta: =maybe(one_of(0.0, 0.6, real(-0.5, 1.5)))
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: stated
cases:
  - name: falling
    opsets: [22]
    dtypes: [float32]
    args: {X: [-8, 0, 1, 4], alpha: -0.125, beta: 0.25}
    expect: {Y: [1, 0.25, 0.125, 0]}
  - name: defaults
    opsets: [22]
    dtypes: [float32]
    args: {X: [-3, 1, 3]}
    expect: {Y: [0, 0.7, 1]}
