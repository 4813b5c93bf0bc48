op: Softsign
newest: 22
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: relative
cases:
  - name: rank-zero
    opsets: [22]
    dtypes: [float32]
    args: {input: -3}
    expect: {output: -0.75}
