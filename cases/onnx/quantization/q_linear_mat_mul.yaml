op: QLinearMatMul
newest: 21
cell: a
types: {scale_dtype: a_scale}
params:
  shape: =dims(1, 4, empty=true)
  columns: =maybe(size(0, cap=2 ** 18 // max(product(shape[:-1]), 1)))      # null: b is a vector
  batch: =broadcastable(shape[:-2]) if columns != null else []
  _b_shape: =batch + shape[-1:] + ([] if columns == null else [columns])
  _matrices: =len(shape) > 1 and columns != null
  a_by: =one_of("tensor", "tensor", "tensor", "row") if _matrices else "tensor"
  b_by: =one_of("tensor", "column") if _matrices else "tensor"
  _a_scales: =[] if a_by == "tensor" else shape[:1] if len(shape) == 2 else shape[:-1] + [1]
  # The text gives b one scale "per column", though it writes K for their number.
  _b_scales: =[] if b_by == "tensor" else batch + [1, columns] if batch else [columns]
  b_dtype: =one_of(dtype, "int8", pick(dtypes_of("b")))
  to: =one_of(dtype, dtype, pick(dtypes_of("y")))
  reach: =one_of(8, 64, 256)      # the size of the codes; at 256 two products can pass 16 bits
  _a: =codes_within(dtype, reach)
  _b: =codes_within(b_dtype, reach)
  exact_scales: =one_of(true, false)     # powers of two, so that ties can be judged
  _scales: =[0.125, 0.25] if exact_scales else [0.11, 0.137, 0.2, 0.29]
  # So that most results neither saturate nor vanish.
  _step: =reach * reach * min([2 ** n for n in range(28) if 4 ** n >= shape[-1] ** 1.5]) / 4096
args:
  a: {shape: =shape, among: =_a}
  a_scale: {shape: =_a_scales, among: =_scales}
  a_zero_point: {shape: =_a_scales, among: =_a}
  b: {shape: =_b_shape, among: =_b, dtype: =b_dtype}
  b_scale: {shape: =_b_scales, among: =_scales}
  b_zero_point: {shape: =_b_scales, among: =_b, dtype: =b_dtype}
  y_scale: {shape: [], among: "=[8 * scale * _step for scale in _scales]"}
  y_zero_point: {shape: [], among: "=codes_within(to, 128 if kind(to) == 'int' else 2)", dtype: =to}
accuracy: exact
cases:
  - name: ties-to-even-before-the-zero-point
    dtypes: [uint8, int8]
    args: {a: [[2], [4], [6]], a_scale: 0.5, a_zero_point: 1, b: [[3]], b_scale: 2, b_zero_point: 2,
           y_scale: 2, y_zero_point: 1}
    expect: {y: [[1], [3], [3]]}
  - name: by-row-and-saturated
    dtypes: [int8]
    params: {a_by: row}
    args: {a: [[3], [5]], a_scale: [1, 100], a_zero_point: [0, 1], b: [[1, -2]], b_scale: 1,
           b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: {y: [[3, -6], [127, -128]]}
