op: Unique
newest: 28
params:
  shape: =one_of(dims(0, 4, empty=true), dims(1, 3, empty=true))
  axis: =maybe(axis_of(shape)) if shape else null
  sorted: =one_of(null, 0, 1) if kind(dtype) != "complex" else 0   # complex numbers have no order
  # Drawn one element at a time, large slices would never be equal.
  alike: =one_of(false, true) if axis != null else false
  returned: =[name for name in ["indices", "inverse_indices", "counts"] if one_of(true, false)]
args:
  # The range keeps NaN out: the text does not say whether it equals itself.
  X: =tensor(shape=shape, values=similar_slices(shape, axis, integer(0, 2 ** 30))) if alike
    else tensor(shape=shape, range=[-inf, inf])
outputs: =["Y"] + returned
accuracy: exact
cases:
  - name: columns-in-order-of-appearance
    opsets: [11, 28]
    dtypes: [float32, string]
    args: {X: [[2, 1, 2, 1], [0, 5, 0, 4]], axis: -1, sorted: 0}
    expect: {Y: [[2, 1, 1], [0, 5, 4]], indices: [0, 1, 3], inverse_indices: [0, 1, 0, 2], counts: [2, 1, 1]}
  - name: rows-are-sorted-by-value
    opsets: [11]
    dtypes: [float32]
    args: {X: [[1, -2], [-1, 7], [1, -3]], axis: 0}
    expect: {Y: [[-1, 7], [1, -3], [1, -2]], indices: [1, 2, 0]}
  - name: slices-with-no-elements-are-equal
    opsets: [11]
    dtypes: [float32]
    args: {X: [[], [], []], axis: 0}
    expect: {Y: [[]], indices: [0], inverse_indices: [0, 0, 0], counts: [3]}
