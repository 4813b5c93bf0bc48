op: RMSNormalization
newest: 23
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  epsilon: =one_of(null, 1e-6, 1e-3, 0.1)
  stash_type: =one_of(null, null, null, "float32", "float64", "float16", "bfloat16")
  _normalized: "=shape[-1 if axis == null else axis:]"
  # The text lets it broadcast to X in one place, and only to the normalized shape in another.
  scale_shape: =one_of(_normalized, broadcastable(_normalized, grow=false))
require:   # nothing has no mean
  - =0 not in _normalized
args:
  X: {shape: =shape}
  scale: {shape: =scale_shape}
accuracy: stated
cases:
  - name: epsilon-under-the-root
    opsets: [23]
    dtypes: [float32, float64]
    args: {X: [[3, -3], [0, 0]], scale: [5, 10], epsilon: 16.0}
    expect: {Y: [[3, -6], [0, 0]]}
