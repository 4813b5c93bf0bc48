op: Optional
newest: 28
cell: input
params:
  shape: =dims(0, 3, empty=true)
  given: =one_of(true, true, false)
  typed: =one_of(false, true) if given else true
  no_members: =one_of(false, false, false, true) if given and type != dtype else false
args:
  input: {shape: =shape, empty: =no_members, when: =given}
  type: =type if typed else null
accuracy: moved
cases:
  - name: holds-its-input
    dtypes: [float32]
    args: {input: [1, 2]}
    expect: {output: [1, 2]}
  - name: holds-nothing
    dtypes: [float32]
    args: {type: float32}
    expect: {output: null}
