op: Imputer
newest: 1
params:
  shape: =dims(0, 1, empty=true, cap=128) + [size()]
  _floats: =kind(dtype) == "float"
  replaces_nan: =one_of(false, true) if _floats else false
  replaced_value_float: =one_of(null, 0.0, -1.0, 0.5) if _floats and not replaces_nan else null
  _replaced: =nan if replaces_nan else replaced_value_float
  replaced_value_int64: =null if _floats else one_of(null, 0, -1, 16777217, greatest(dtype))
  per_feature: =one_of(false, true)
  often_missing: =one_of(true, false)
  _imputed: =[shape[-1] if per_feature else 1]
  _likely: =[_replaced or replaced_value_int64 or 0] * 6 + category_pool(dtype, 0)
args:
  X: {shape: =shape, among: =_likely if often_missing else null}
  replaced_value_float: =_replaced
  imputed_value_floats: {shape: =_imputed, when: =_floats}
  imputed_value_int64s:
    shape: =_imputed
    range: ["=least(dtype)", "=greatest(dtype)"]
    when: =not _floats
accuracy: moved
cases:
  - name: nan-by-feature
    dtypes: [float32]
    args: {X: [[.nan, 0], [1, .nan]], replaced_value_float: .nan, imputed_value_floats: [7, 8]}
    expect: {Y: [[7, 0], [1, 8]]}
  - name: vector
    dtypes: [int64]
    args: {X: [0, 3, 0], imputed_value_int64s: [9]}
    expect: {Y: [9, 3, 9]}
