op: Celu
newest: 28
params:
  shape: =dims(0, 4, empty=true)
  # Zero would divide, and below it the formula and the function body disagree.
  alpha: =maybe(one_of(2.0, 0.5, real(0.1, 4)))
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: landmarks
    opsets: [12, 28]
    dtypes: [float32]
    args: {X: [-1.3862944, 0, 3, -.inf], alpha: 2.0}
    expect: {Y: [-1, 0, 3, -2]}
