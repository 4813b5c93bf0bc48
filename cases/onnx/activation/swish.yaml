op: Swish
newest: 24
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(1.702, 1.0, 0.0, real(0, 3), real(-3, 3)))
args:
  X: {shape: =shape}
accuracy: stated
cases:
  # At ln 3 / 2, the sigmoid is 3/4.
  - name: landmarks
    opsets: [24]
    dtypes: [float32]
    args: {X: [0, 0.54930614, 1000], alpha: 2.0}
    expect: {Y: [0, 0.41197961, 1000]}
