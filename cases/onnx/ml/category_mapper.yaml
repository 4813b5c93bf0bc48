op: CategoryMapper
newest: 1
params:
  shape: =dims(1, 2, empty=true)
  categories: =size(cap=65)
  cats_strings: =sample(category_pool("string", categories), categories)
  cats_int64s: =sample(category_pool("int64", categories), categories)
  default_string: =one_of("?", "", "a") if dtype == "int64" else null
  default_int64: =one_of(-5, 0, 9007199254740993) if dtype == "string" else null
  _known: =cats_strings if dtype == "string" else cats_int64s
args:
  X: {shape: =shape, among: "=_known * 4 + category_pool(dtype, categories)"}
unvaried:
  cats_strings: Shape inference demands it.
  cats_int64s: Shape inference demands it.
accuracy: moved
cases:
  - name: to-numbers
    dtypes: [string]
    args: {X: [b, z, a], cats_strings: [a, b], cats_int64s: [7, 3], default_int64: -5}
    expect: {Y: [3, -5, 7]}
  - name: to-text
    dtypes: [int64]
    args: {X: [[3, 0, 7]], cats_strings: [a, b], cats_int64s: [7, 3], default_string: none}
    expect: {Y: [[b, none, a]]}
