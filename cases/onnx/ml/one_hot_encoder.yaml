op: OneHotEncoder
newest: 1
params:
  shape: =dims(0, 3, empty=true, cap=65)
  length: =size(cap=33)
  _floats: =kind(dtype) == "float"
  _pool: =range(-3, length + 3) if _floats else category_pool(dtype, length)
  categories: =sample(_pool, length)
  zeros: =one_of(null, 1, 0)
  # Without `zeros`, a category that is not listed makes the op fail.
  _inputs: =categories * 4 + (_pool if zeros != 0 else [])
  _fractions: =[n + (0.75 if n > 0 else -0.75) for n in _inputs] if _floats else []
require:
  - =product(shape) * length <= 160000
args:
  X: {shape: =shape, among: =_inputs + _fractions}
  cats_strings: =categories if dtype == "string" else null
  cats_int64s: =categories if dtype != "string" else null
accuracy: exact
cases:
  - name: casts-to-integers
    dtypes: [float32]
    args: {X: [4.75, -0.5, 9], cats_int64s: [4, 0]}
    expect: {Y: [[1, 0], [0, 1], [0, 0]]}
