op: GatherND
newest: 29
params:
  shape: =dims(1, 4, empty=true)
  batch_dims: =maybe(integer(0, len(shape) - 1))
  _batch: =batch_dims or 0
  indices_shape: =shape[:_batch] + dims(0, 2, empty=true, cap=growth_cap(shape, 2))
    + [integer(1, len(shape) - _batch)]
  negative_indices: =one_of(false, true)
  _sizes: =shape[_batch:_batch + indices_shape[-1]]
  _count: =product(indices_shape[:-1])
require:
  - =0 not in _sizes or _count == 0
args:
  data: {shape: =shape}
  indices:
    shape: =indices_shape
    values: =index_tuples(_sizes, _count, integer(0, 2 ** 30), distinct=false, negative=negative_indices)
accuracy: moved
cases:
  - name: each-batch-has-its-own-indices
    opsets: [12, 29]
    dtypes: [float32]
    args: {data: [[1, 2, 3], [4, 5, 6]], indices: [[[-1], [0]], [[1], [1]]], batch_dims: 1}
    expect: {output: [[3, 1], [5, 5]]}
