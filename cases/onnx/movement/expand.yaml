op: Expand
newest: 13
params:
  shape: =[one_of(n, n, 1) for n in dims(0, 4, empty=true)]
  new_rank: =one_of(len(shape), integer(0, len(shape) + 2))
  _aligned: =([1] * new_rank + shape)[len(shape):]
  _cap: =growth_cap(shape, count(_aligned, 1))
  new_shape: =[size(0, cap=_cap) if n == 1 else one_of(n, n, 1) for n in _aligned]
require:
  - =all([n == 1 or new in [1, n] for n, new in zip(_aligned, new_shape)])
args:
  input: {shape: =shape}
  shape: =new_shape
accuracy: moved
cases:
  - name: both-ways
    opsets: [8, 13]
    dtypes: [float32, string]
    args: {input: [[1], [2]], shape: [1, 1, 3]}
    expect: {output: [[[1, 1, 1], [2, 2, 2]]]}
