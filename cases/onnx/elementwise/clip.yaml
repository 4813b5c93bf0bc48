op: Clip
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  # Large limits are odd, so that no float of the same width holds them.
  _large: =greatest(dtype) // 4 + 2 if kind(dtype) == "int" else null
  min: =maybe(one_of(0.0, -1.0, real(-2, 1), real(-2, 1), -inf)) if not _large
    else maybe(one_of(0, 1, integer(-50, 50), -_large)) if least(dtype)
    else maybe(one_of(0, 1, integer(0, 50), _large))
  max: =maybe(one_of(6.0, 1.0, real(-1, 2), real(-1, 2), inf)) if not _large
    else maybe(one_of(6, 1, integer(-9 if least(dtype) else 0, 99), _large))
# Only version 13 says what crossed limits give.
require: =version >= 13 or min == null or max == null or min <= max
args:
  input: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: exact
cases:
  - name: attributes-or-inputs
    opsets: [6, 13]
    dtypes: [float32]
    args: {input: [-3, 0.5, 7], min: -1, max: 6}
    expect: {output: [-1, 0.5, 6]}
  - name: crossed-limits
    opsets: [13]
    dtypes: [float32, int8]
    args: {input: [-3, 1, 7], min: 2, max: 0}
    expect: {output: [0, 0, 0]}
  - name: default-limits-are-finite
    opsets: [13]
    dtypes: [float16]
    args: {input: [-.inf, 1, .inf]}
    expect: {output: [-65504, 1, 65504]}
