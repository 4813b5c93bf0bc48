op: [RandomUniform, RandomUniformLike]
newest: 22
types: {to: output}
params:
  # Most are large, so that a wrong distribution shows.
  shape: =one_of(dims(0, 4, empty=true), factors(16384), factors(20007), factors(30000))
  low: =one_of(null, -1.0, real(-8, 8), -1000.0)
  high: =one_of(null, 0.01, real(-8, 8), 1000.0)
  seed: =one_of(null, 0.0, real(-1000, 1000))
  states_dtype: =one_of(true, false) if to == (dtype if has("input") else "float32") else true
  _width: =(1 if high == null else high) - (low or 0)
require:   # the type must hold enough values to show a distribution
  - =_width >= 0 and (bits(to) > 16 or abs(low or 0) <= 4 * _width)
args:
  input: {shape: =shape}
  shape: =shape
  dtype: =to if states_dtype else null
accuracy: exact
cases:
  - name: no-width
    ops: [RandomUniform]
    dtypes: [float32]
    args: {shape: [1, 2], low: 2.5, high: 2.5}
    expect: {output: [[2.5, 2.5]]}
  - name: no-width-like
    ops: [RandomUniformLike]
    dtypes: [float64]
    args: {input: [[7], [8]], low: 1.0}
    expect: {output: [[1], [1]]}
