op: MatMulInteger
newest: 10
types: {b_dtype: B}
params:
  shape: =dims(1, 4, empty=true)
  columns: =maybe(size(0, cap=2 ** 18 // max(product(shape[:-1]), 1)))      # null: B is a vector
  batch: =broadcastable(shape[:-2]) if columns != null else []
  _matrices: =len(shape) > 1 and columns != null
  a_zero: =one_of(null, "tensor", "tensor", "tensor", "row") if _matrices else maybe("tensor")
  b_zero: =one_of(null, "tensor", "column") if _matrices else maybe("tensor")
  reach: =one_of(8, 64, 256)      # the size of the codes; at 256 two products can pass 16 bits
  _rows: =shape[:1] if len(shape) == 2 else shape[:-1] + [1]
  _columns: =batch + [1, columns] if batch else [columns]
  _a: =codes_within(dtype, reach)
  _b: =codes_within(b_dtype, reach)
args:
  A: {shape: =shape, among: =_a}
  B: {shape: "=batch + shape[-1:] + ([] if columns == null else [columns])", among: =_b}
  a_zero_point: {shape: "=_rows if a_zero == 'row' else []", among: =_a, when: =a_zero}
  b_zero_point: {shape: "=_columns if b_zero == 'column' else []", among: =_b, when: =b_zero}
accuracy: exact
cases:
  - name: by-row-and-by-column
    dtypes: [uint8, int8]
    params: {a_zero: row}
    args: {A: [[1, 2], [3, 5]], B: [[1, 0], [2, 7]], a_zero_point: [1, 4], b_zero_point: [0, 10]}
    expect: {Y: [[2, -3], [1, 7]]}
  - name: past-16-bits
    dtypes: [uint8]
    params: {b_dtype: int8, reach: 256}
    args: {A: [[255, 255]], B: [[127], [127]]}
    expect: {Y: [[64770]]}
