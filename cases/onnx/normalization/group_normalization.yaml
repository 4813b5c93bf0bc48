op: GroupNormalization
newest: 21
params:
  shape: =dims(3, 5, empty=true)
  num_groups: =divisor_of(shape[1])
  epsilon: =one_of(null, 1e-6, 1e-3, 0.1)
  stash_type: =one_of(null, null, null, "float32", "float64", "float16", "bfloat16")
require:   # nothing has no mean
  - =0 not in shape[1:]
args:
  X: {shape: =shape}
  scale: {shape: "=shape[1:2]"}
  bias: {shape: "=shape[1:2]"}
accuracy: stated
cases:
  - name: scales-each-channel
    opsets: [21]
    dtypes: [float32, float64]
    args: {X: [[[0], [6], [9], [9]]], scale: [5, 10, 1, 1], bias: [1, 0, 2, 3],
           num_groups: 2, epsilon: 16.0}
    expect: {Y: [[[-2], [6], [2], [3]]]}
