op: Cast
newest: 28
types: {to: output}
params:
  shape: =dims(0, 3, empty=true)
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
  to: =to if version > 1 else proto_name(to)
accuracy: exact
cases:
  - name: wraps
    opsets: [13]
    dtypes: [int16]
    args: {input: [200, -129], to: int8}
    expect: {output: [-56, 127]}
  - name: saturates
    opsets: [19]
    dtypes: [float32]
    args: {input: [1000, -.inf, 17, 19], to: float8e4m3fn}
    expect: {output: [448, -448, 16, 20]}
  - name: overflows
    opsets: [19]
    dtypes: [float32]
    args: {input: [1000, 464], to: float8e4m3fn, saturate: 0}
    expect: {output: [.nan, 448]}
  - name: rounds-past-the-greatest-e4m3      # 465 and 490 round to 480
    opsets: [19]
    dtypes: [float32]
    params: {to: float8e4m3fn, saturate: 0}
    args: {input: [463, 465, 490]}
    expect: {output: [448, .nan, .nan]}
  - name: rounds-past-the-greatest-e5m2      # 61440 is halfway to 65536
    opsets: [19]
    dtypes: [float32]
    params: {to: float8e5m2, saturate: 0}
    args: {input: [61439, 61440, -65000]}
    expect: {output: [57344, .inf, -.inf]}
  - name: rounds-up-to-a-power      # 2^53 + 1 is not a float64
    opsets: [24]
    dtypes: [int64]
    params: {to: float8e8m0, profile: big}
    args: {input: [3, 4, 9007199254740993]}
    expect: {output: [4, 4, 18014398509481984]}
  - name: saturates-within-its-own-type
    opsets: [24]
    dtypes: [float8e5m2]
    params: {to: float8e5m2}
    args: {input: [.inf, -2]}
    expect: {output: [57344, -2]}
