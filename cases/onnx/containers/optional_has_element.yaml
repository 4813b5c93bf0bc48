op: OptionalHasElement
newest: 28
cell: input
params:
  shape: =dims(0, 3, empty=true)
  given: =one_of(true, true, true, false) if version >= 18 else true
  empty: =one_of(false, true) if given and "optional" in type else false
  no_members: =one_of(false, false, true) if given and "seq" in type and not empty else false
args:
  input: =null if not given else [] if no_members else tensor(shape=shape, empty=empty)
accuracy: exact
cases:
  - name: an-empty-sequence-is-an-element
    dtypes: [optional(seq(float32))]
    args: {input: []}
    expect: {output: true}
  - name: empty-optional
    dtypes: [optional(float32)]
    args: {input: {values: [1], empty: true}}
    expect: {output: false}
