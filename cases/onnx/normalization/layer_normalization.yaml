op: LayerNormalization
newest: 17
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  epsilon: =one_of(null, 1e-6, 1e-3, 0.1)
  stash_type: =one_of(null, null, null, "float32", "float32", "bfloat16")
  _normalized: "=shape[-1 if axis == null else axis:]"
  scale_shape: =one_of(_normalized, broadcastable(shape, grow=false))
  bias_shape: =one_of(null, _normalized, broadcastable(shape, grow=false))
  statistics: =pick([[], [], ["Mean"], ["InvStdDev"], ["Mean", "InvStdDev"]])
require:   # nothing has no mean
  - =0 not in _normalized
args:
  X: {shape: =shape}
  Scale: {shape: =scale_shape}
  B: {shape: =bias_shape, when: =bias_shape != null}
outputs: =["Y"] + statistics
accuracy: stated
cases:
  - name: with-statistics
    opsets: [17]
    dtypes: [float32, float64]
    args: {X: [[0, 6], [14, 14]], Scale: [5, 10], B: [1, 0], epsilon: 16.0}
    expect: {Y: [[-2, 6], [1, 0]], Mean: [[3], [14]], InvStdDev: [[0.2], [0.25]]}
