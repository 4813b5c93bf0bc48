op: BitCast
newest: 26
types: {to: output}
params:
  shape: =dims(0, 3, empty=true)
  _widths: =[bits(t) * (2 if kind(t) == "complex" else 1) for t in [dtype, to]]
  # A bool has a meaning only for the bit patterns 0 and 1.
  _truths: =[max(least(dtype), 0)] if kind(dtype) == "float" else [0, 1]
require:
  - =_widths[0] == _widths[1]
args:
  input: {shape: =shape, among: =_truths if to == "bool" else null}
accuracy: moved
cases:
  - name: sign-and-exponent
    dtypes: [float32]
    args: {input: [1, -2, -0.0], to: uint32}
    expect: {output: [0x3f800000, 0xc0000000, 0x80000000]}
  - name: real-part-is-the-low-half
    dtypes: [complex64]
    args: {input: [1], to: int64}
    expect: {output: [0x3f800000]}
  - name: nibbles
    dtypes: [int4]
    args: {input: [-1, 2, -7], to: float4e2m1}
    expect: {output: [-6, 1, -0.5]}
