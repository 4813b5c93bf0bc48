op: OptionalGetElement
newest: 28
cell: input
params:
  shape: =dims(0, 3, empty=true)
  # A sequence may be empty, but an empty optional is an error.
  no_members: =one_of(false, false, false, true) if "seq" in type else false
args:
  input: =[] if no_members else tensor(shape=shape, empty=false)
accuracy: moved
cases:
  - name: sequence-of-one
    dtypes: [optional(seq(float32))]
    args: {input: [{values: [1, 2]}]}
    expect: {output: [[1, 2]]}
