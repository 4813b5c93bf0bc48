op: BitwiseNot
newest: 18
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
accuracy: exact
cases:
  - name: twos-complement
    opsets: [18]
    dtypes: [int8, int64]
    args: {X: [0, 5, -128]}
    expect: {Y: [-1, -6, 127]}
