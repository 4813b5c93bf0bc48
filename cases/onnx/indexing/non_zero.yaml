op: NonZero
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  # Most value profiles hold few zeros.
  mostly_zero: =one_of(false, true)
  _zero: ="" if dtype == "string" else 0
  # The last of each list would be zero in a narrower type.
  _others: >-
    =["a", "0", " "] if dtype == "string" else [1] if dtype == "bool"
    else [1, 2 ** (bits(dtype) - 2)] if kind(dtype) == "int" else [1, -0.0, 8 / greatest(dtype)]
args:
  X: {shape: =shape, among: "=[_zero] * 4 + _others if mostly_zero else null"}
accuracy: exact
cases:
  - name: nan-counts-and-negative-zero-does-not
    opsets: [13]
    dtypes: [float32, bfloat16]
    args: {X: [[-0.0, .nan], [2, 0]]}
    expect: {Y: [[0, 1], [1, 0]]}
