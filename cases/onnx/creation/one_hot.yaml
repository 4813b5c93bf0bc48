op: OneHot
newest: 28
cell: values
params:
  # Runtimes implement few of the 121 pairs, so the usual types are drawn most.
  T1: =one_of("int64", "int64", "int32", "float32", pick(dtypes_of("indices")))
  T2: =one_of("int64", "int64", "int32", "float32", pick(dtypes_of("depth")))
  shape: =dims(1, 3, empty=true)   # ONNX's checker refuses a scalar
  axis: =maybe(integer(-len(shape) - 1 if version >= 11 else -1, len(shape)))
  depth: =size(1, 2048 if T2 == "float16" else greatest(T2), cap=max(growth_cap(shape, 1), 5))
  depth_shape: =one_of([], [1])
  # Indices and depths of a float type are cast to int64, which drops a fraction.
  fractions: =one_of(false, false, true)
  _fraction: =0.5 if fractions and kind(T2) == "float" and depth < 1024 else 0
  # Indices that are far out of range must not wrap around into it.
  far: =one_of(false, false, false, true)
  _reach: =min(greatest(T1), 2 ** 62) if far else depth + 2
require:
  - =depth_shape in [[], [1]]
args:
  indices:
    shape: =shape
    dtype: =T1
    range: =[-_reach if version >= 11 else 0, _reach]
    whole: =not fractions
  depth: {shape: =depth_shape, dtype: =T2, values: =depth + _fraction}
  values: {shape: [2]}
accuracy: moved
cases:
  - name: indices-are-truncated
    opsets: [11, 28]
    dtypes: [float32]
    args:
      indices: {values: [1.5, -1, -0.5, 3, -4], dtype: float32}
      depth: {values: 3, dtype: float32}
      values: [2, 7]
    expect: {output: [[2, 7, 2], [2, 2, 7], [7, 2, 2], [2, 2, 2], [2, 2, 2]]}
