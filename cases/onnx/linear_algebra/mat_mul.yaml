op: MatMul
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  _per_column: =max(product(shape[:-1]), product(shape[:-2] + shape[-1:]), 1)
  columns: =maybe(size(0, cap=2 ** 19 // _per_column))      # null: B is a vector
  batch: =broadcastable(shape[:-2]) if columns != null else []
args:
  A: {shape: =shape}
  B: {shape: "=batch + shape[-1:] + ([] if columns == null else [columns])"}
accuracy: sum
cases:
  - name: matrix-by-vector
    opsets: [13]
    dtypes: [float32, int64]
    args: {A: [[1, 2], [3, 4]], B: [10, -1]}
    expect: {Y: [8, 26]}
