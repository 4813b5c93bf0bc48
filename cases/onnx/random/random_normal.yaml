op: [RandomNormal, RandomNormalLike]
newest: 22
types: {to: output}
params:
  # Most are large, so that a wrong distribution shows.
  shape: =one_of(dims(0, 4, empty=true), factors(16384), factors(20007), factors(30000))
  mean: =one_of(null, 0.0, real(-4, 4), 100.0)
  scale: =one_of(null, 0.01, real(0.1, 8), 100.0)
  seed: =one_of(null, 0.0, real(-1000, 1000))
  states_dtype: =one_of(true, false) if to == (dtype if has("input") else "float32") else true
require:   # the type must hold enough values to show a distribution
  - =bits(to) > 16 or abs(mean or 0) <= 8 * (1 if scale == null else scale)
args:
  input: {shape: =shape}
  shape: =shape
  dtype: =to if states_dtype else null
accuracy: exact
cases:      # whether a scale of 0 is valid is not said, so these are only too small to show
  - name: no-spread
    ops: [RandomNormal]
    dtypes: [float32]
    args: {shape: [1, 2], mean: 2.5, scale: 1e-30}
    expect: {output: [[2.5, 2.5]]}
  - name: no-spread-like
    ops: [RandomNormalLike]
    dtypes: [float64]
    args: {input: [[7], [8]], mean: -3.0, scale: 1e-30}
    expect: {output: [[-3], [-3]]}
