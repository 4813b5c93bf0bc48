op: Identity
newest: 25
params:
  shape: =dims(0, 4, empty=true)
  # Of a sequence or an optional.
  empty: =one_of(false, false, false, true) if type != dtype else false
args:
  input: {shape: =shape, empty: =empty}
accuracy: moved
cases:
  - name: empty-optional
    opsets: [16]
    dtypes: [optional(float32)]
    args: {input: {values: [1], empty: true}}
    expect: {output: null}
  - name: optional-sequence
    opsets: [16]
    dtypes: [optional(seq(float32))]
    args: {input: [{values: [1, 2]}, {values: [3]}]}
    expect: {output: [[1, 2], [3]]}
