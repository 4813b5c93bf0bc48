op: Split
newest: 18
unvaried:
  axis: version 1 lets it be absent, but gives it no default
params:
  shape: =dims(1, 4, empty=true)
  axis: =axis_of(shape, negative=false) if version == 1 else maybe(axis_of(shape, negative=version >= 11))
  _size: =shape[axis or 0]
  split: =maybe(partition(_size, empty=version >= 11)) if _size or version >= 11 else null
  # Without `split` the parts are equal, except that from version 18 the last may be smaller.
  parts: =len(split) if split else integer(1, 3) if _size == 0
    else divisor_of(_size) if version < 18 else integer(1, _size, cap=9)
require:
  - =split or (parts - 1) * ceil(_size / parts) <= _size
args:
  input: {shape: =shape}
  num_outputs: =null if split else parts
outputs: =parts
accuracy: moved
cases:
  - name: last-part-is-smaller
    opsets: [18]
    dtypes: [float32]
    args: {input: [1, 2, 3, 4, 5], num_outputs: 3}
    expect: {outputs: [[1, 2], [3, 4], [5]]}
