op: CastLike
newest: 25
types: {to: output}
params:
  shape: =dims(0, 3, empty=true)
  target_shape: =dims(0, 2, empty=true, cap=4)
  # These two are valid beside any type, but have a meaning only beside float8.
  saturate: =one_of(null, 0, 1) if to[:6] == "float8" or integer(0, 7) == 7 else null
  round_mode: =one_of(null, "up", "down", "nearest")
    if to == "float8e8m0" or integer(0, 7) == 7 else null
  # Other text is undefined, as is a fraction that is cast to an integer.
  _texts: >-
    =["0", "1", "3.14", "-1000", "1e-5", "1E8", "+INF", "inf", "-INF", "NaN"] if kind(to) == "float"
    else ["0", "1"] if to == "bool" else [str(n) for n in [0, 1, least(to), greatest(to)]]
    if kind(to) == "int" else ["text"]
args:
  input: {shape: =shape, among: =_texts if dtype == "string" else null}
  target_type: {shape: =target_shape}
accuracy: exact
cases:
  - name: takes-only-the-type
    opsets: [15]
    dtypes: [int16]
    args: {input: [200, -129, 7], target_type: {values: [[1], [2]], dtype: int8}}
    expect: {output: [-56, 127, 7]}
  - name: overflows
    opsets: [19]
    dtypes: [float32]
    args: {input: [1e6, 5], target_type: {values: 0, dtype: float8e5m2}, saturate: 0}
    expect: {output: [.inf, 5]}
