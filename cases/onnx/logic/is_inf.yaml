op: IsInf
newest: 20
params:
  shape: =dims(0, 4, empty=true)
  detect_negative: =one_of(null, 0, 1)
  detect_positive: =one_of(null, 0, 1)
  # The value profiles alone would seldom give a true.
  edges: =one_of(true, true, false)
args:
  X:
    shape: =shape
    among: =[0, 1, inf, -inf, nan, -nan, least(dtype), greatest(dtype)] if edges else null
accuracy: exact
cases:
  - name: positive-only
    opsets: [20]
    dtypes: [float32, float8e5m2]
    args: {X: [.inf, -.inf, .nan, 57344], detect_negative: 0}
    expect: {Y: [true, false, false, false]}
