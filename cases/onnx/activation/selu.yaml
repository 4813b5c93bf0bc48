op: Selu
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(1.0, real(0, 3), real(-3, 3)))
  gamma: =maybe(one_of(1.0, real(0, 3), real(-3, 3)))
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: stated
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [-0.6931471805599453, 0, 2, -.inf], alpha: 2.0, gamma: 3.0}
    expect: {Y: [-3, 0, 6, -6]}
  - name: shorter-defaults
    opsets: [1]
    dtypes: [float32]
    args: {X: [1, -.inf]}
    expect: {Y: [1.0507, -1.75803124]}
