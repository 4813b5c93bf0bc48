op: ScatterElements
newest: 29
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  # Text has no arithmetic, complex numbers no order, and neither they nor booleans a mean.
  _reductions: =["add", "mul", "max", "min", "mean"][:0 if dtype == "string"
    else 2 if version < 18 or kind(dtype) == "complex" else 4 if version < 29 or dtype == "bool" else 5]
  reduction: =pick([null, "none"] + _reductions)
  _distinct: =reduction in [null, "none"]
  _axis: =(axis or 0) % len(shape)
  _cap: =min(growth_cap(without(shape, _axis), 1), 8 * shape[_axis])
  indices_shape: =[size(0, cap=_cap) if i == _axis and n and not _distinct else one_of(n, size(0, n))
    for i, n in enumerate(shape)]
  negative_indices: =one_of(false, true)
args:
  data: {shape: =shape}
  indices:
    shape: =indices_shape
    values: =indices_along(indices_shape, _axis, shape[_axis], integer(0, 2 ** 30), distinct=_distinct,
      negative=negative_indices)
  updates: {shape: =indices_shape}
accuracy: moved   # where a reduction computes, the reference states its terms
cases:
  - name: repeated-indices-add-up
    opsets: [16]
    dtypes: [float32, int32]
    args: {data: [[1, 2], [3, 4]], indices: [[1, -1, 0]], updates: [[10, 20, 30]], axis: 1, reduction: add}
    expect: {output: [[31, 32], [3, 4]]}
  - name: integer-mean-rounds-down
    opsets: [29]
    dtypes: [int32]
    args: {data: [-1, 5, 9], indices: [0, 1, 1], updates: [-2, 1, 2], reduction: mean}
    expect: {output: [-2, 2, 9]}
