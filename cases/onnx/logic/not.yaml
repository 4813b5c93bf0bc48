op: Not
newest: 1
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: exact
cases:
  - name: truth-table
    opsets: [1]
    dtypes: [bool]
    args: {X: [false, true]}
    expect: {Y: [true, false]}
