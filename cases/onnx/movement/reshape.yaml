op: Reshape
newest: 25
unvaried:
  shape: version 1 lets it be absent, but does not say what that means
params:
  shape: =dims(0, 4, empty=true)
  allowzero: =one_of(null, 0, 1)
  # 0 copies the input's size at that place, and -1 stands for whatever is left.
  new_shape: =[one_of(n, n, -1, 0 if shape[i:i + 1] == [n] and not allowzero else n)
    for i, n in enumerate(factors(product(shape)))]
  _stated: =product([(shape[i:] + [-1])[0] if n == 0 and not allowzero else n
    for i, n in enumerate(new_shape) if n != -1])
require:
  - =count(new_shape, -1) <= 1 and min(new_shape + [0]) >= -1 and (new_shape or version > 1)
  - =allowzero or 0 not in new_shape[len(shape):]
  - =_stated > 0 and product(shape) % _stated == 0 if -1 in new_shape else _stated == product(shape)
args:
  data: {shape: =shape}
  shape: =new_shape
  consumed_inputs: =one_of(null, [0])
accuracy: moved
cases:
  - name: copies-and-infers
    opsets: [5, 14]
    dtypes: [float32]
    args: {data: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], shape: [0, -1]}
    expect: {reshaped: [[1, 2, 3, 4], [5, 6, 7, 8]]}
