op: GatherElements
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  _axis: =(axis or 0) % len(shape)
  _size: =shape[_axis]
  _cap: =growth_cap(without(shape, _axis), 1)
  indices_shape: =[size(0, cap=_cap) if i == _axis else one_of(n, n, integer(min(n, 1), n))
    for i, n in enumerate(shape)]
require:
  - =_size > 0 or 0 in indices_shape
args:
  data: {shape: =shape}
  indices: {shape: =indices_shape, range: "=[-_size, max(_size, 1)]"}
accuracy: moved
cases:
  - name: fewer-rows-than-the-data
    opsets: [11, 13]
    dtypes: [float32]
    args: {data: [[1, 2], [3, 4]], indices: [[-1, 0, 1]], axis: 1}
    expect: {output: [[2, 1, 2]]}
