op: Elu
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(0.5, 0.0, real(0, 3), real(-3, 3)))
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: stated
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {X: [-0.6931471805599453, 0, 3, -.inf], alpha: 2.0}
    expect: {Y: [-1, 0, 3, -2]}
