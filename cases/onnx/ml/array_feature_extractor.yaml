op: ArrayFeatureExtractor
newest: 1
params:
  # For a vector, neither the text nor shape inference says whether the result is a row.
  shape: =dims(1, 3, empty=true, cap=33) + [size()]
  indices_shape: =one_of([size(0, cap=65)], [1, size(cap=65)], dims(2, 3, cap=4))
require:
  - =product(shape) <= 160000 and product(shape[:-1]) * product(indices_shape) <= 160000
args:
  X: {shape: =shape}
  Y: {shape: =indices_shape, range: [0, "=shape[-1]"]}
accuracy: moved
cases:
  - name: columns-in-any-order
    dtypes: [float32]
    args: {X: [[1, 2, 3], [4, 5, 6]], Y: [2, 0, 2]}
    expect: {Z: [[3, 1, 3], [6, 4, 6]]}
