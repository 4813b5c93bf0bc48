op: SequenceEmpty
newest: 11
params:
  by_default: =one_of(false, true) if dtype == "float32" else false
args:
  dtype: =null if by_default else dtype
accuracy: moved
cases:
  - name: no-members
    dtypes: [float32]
    args: {dtype: float32}
    expect: {output: []}
