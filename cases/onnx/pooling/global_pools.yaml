op: [GlobalAveragePool, GlobalLpPool, GlobalMaxPool]
newest: 22
params:
  shape: =one_of(dims(4, 4), dims(3, 6, empty=true))
  p: >-
    =null if op != "GlobalLpPool"
    else one_of(null, 1.0, 2.0, 3.0, 1.5) if version == 1 else one_of(null, 1, 2, 3, 4)
require:
  - =all(shape[1:])
args:
  X: {shape: =shape}
accuracy: {GlobalAveragePool: stated, GlobalLpPool: stated, GlobalMaxPool: exact}
cases:
  - name: one-spatial-axis
    opsets: [22]
    dtypes: [float32]
    args: {X: [[[3, -4], [-5, -12]]]}
    expect:
      Y: >-
        ={"GlobalAveragePool": [[[-0.5], [-8.5]]], "GlobalLpPool": [[[5], [13]]],
        "GlobalMaxPool": [[[3], [-5]]]}[op]
