op: Det
newest: 22
params:
  batch: =dims(0, 2, empty=true, cap=9)
  # A determinant grows like the root of a factorial, and soon leaves its type.
  order: =size(cap=9 if dtype == "float16" else 65 if dtype == "float64" else 33)
  shape: =batch + [order, order]
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: needs-a-row-exchange
    opsets: [11, 22]
    dtypes: [float32]
    args: {X: [[[0, 2], [3, 4]], [[1, 2], [-3, 4]]]}
    expect: {Y: [-6, 10]}
