op: ConstantOfShape
newest: 25
params:
  shape: =dims(0, 5, empty=true)   # of the output
  states_value: =one_of(true, false) if dtype == "float32" else true
args:
  input: =shape
  value: {shape: [1], when: =states_value}
accuracy: moved
cases:
  - name: no-sizes-give-a-scalar-zero
    opsets: [9, 25]
    dtypes: [float32]
    args: {input: []}
    expect: {output: 0}
