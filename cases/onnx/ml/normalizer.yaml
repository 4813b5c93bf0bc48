op: Normalizer
newest: 1
params:
  shape: =dims(1, 2, empty=true)
  norm: =one_of(null, "MAX", "L1", "L2")
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: maximum-keeps-its-sign
    dtypes: [float32, int32]
    args: {X: [[-8, 2], [-4, -2], [-3, 0]]}
    expect: {Y: [[-4, 1], [2, 1], [-3, 0]]}
  - name: vector
    dtypes: [float32]
    args: {X: [3, -4], norm: L2}
    expect: {Y: [0.6, -0.8]}
