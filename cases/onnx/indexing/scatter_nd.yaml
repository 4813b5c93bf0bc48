op: ScatterND
newest: 29
params:
  shape: =dims(1, 4, empty=true)
  # Text has no arithmetic, complex numbers no order, and neither they nor booleans a mean.
  _reductions: =["add", "mul", "max", "min", "mean"][:0 if dtype == "string"
    else 2 if version < 18 or kind(dtype) == "complex" else 4 if version < 29 or dtype == "bool" else 5]
  reduction: =pick([null, "none"] + _reductions)
  _distinct: =reduction in [null, "none"]
  # Only version 29 says what tuples of no indices address.
  tuple_length: =integer(1, len(shape)) if version < 29 or integer(0, 7) < 7 else 0
  _sizes: =shape[:tuple_length]
  _cap: =min(growth_cap(shape[tuple_length:], 2), product(_sizes) * (1 if _distinct else 4))
  indices_shape: =dims(0, 2, empty=true, cap=_cap) + [tuple_length]
  negative_indices: =one_of(false, true)
  _count: =product(indices_shape[:-1])
require:
  - =tuple_length > 0 or version >= 29
  - =_count <= product(_sizes) or not _distinct and 0 not in _sizes
args:
  data: {shape: =shape}
  indices:
    shape: =indices_shape
    values: =index_tuples(_sizes, _count, integer(0, 2 ** 30), distinct=_distinct, negative=negative_indices)
  updates: {shape: "=indices_shape[:-1] + shape[tuple_length:]"}
accuracy: moved   # where a reduction computes, the reference states its terms
cases:
  - name: rows-are-multiplied
    opsets: [16]
    dtypes: [float32, int32]
    args: {data: [[1, 2], [3, 4]], indices: [[1], [-1]], updates: [[2, 3], [5, -1]], reduction: mul}
    expect: {output: [[1, 2], [30, -12]]}
  - name: mean-of-infinities
    opsets: [29]
    dtypes: [float32]
    args: {data: [.inf, .inf, 1], indices: [[0], [1], [2]], updates: [-.inf, 7, 2], reduction: mean}
    expect: {output: [.nan, .inf, 1.5]}
