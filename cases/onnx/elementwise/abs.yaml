op: Abs
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  X: {shape: =shape}
  consumed_inputs: =one_of(null, [0])
accuracy: exact
cases:
  - name: beyond-float64
    opsets: [13]
    dtypes: [int64]
    args: {X: [-9007199254740993, 0, 3]}
    expect: {Y: [9007199254740993, 0, 3]}
