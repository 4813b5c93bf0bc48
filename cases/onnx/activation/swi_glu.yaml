op: SwiGLU
newest: 28
params:
  shape: =dims(0, 4, empty=true)
  alpha: =maybe(one_of(1.702, 1.0, 0.0, real(0, 3), real(-3, 3)))
args:
  A: {shape: =shape}
  B: {shape: =shape}
accuracy: stated
cases:
  # At ln 3 / 2, the sigmoid is 3/4.
  - name: a-is-the-gate
    opsets: [28]
    dtypes: [float32]
    args: {A: [0, 0.54930614, 1000], B: [5, 4, -2], alpha: 2.0}
    expect: {Y: [0, 1.64791843, -2000]}
