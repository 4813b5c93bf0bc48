op: SplitToSequence
newest: 24
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  _size: =shape[axis or 0]
  form: =one_of("absent", "scalar", "list")
  # No part has a length of 0: the text both allows and forbids it.
  split: >-
    =null if form == "absent" or not _size
    else one_of(1, integer(1, _size + 1), integer(1, _size + 1)) if form == "scalar"
    else partition(_size)
  keepdims: =one_of(null, 0, 1)
require:
  - =_size > 0
args:
  input: {shape: =shape}
accuracy: moved
cases:
  - name: keepdims-is-ignored-beside-split
    dtypes: [float32]
    params: {form: scalar, split: 2, keepdims: 0}
    args: {input: [1, 2, 3]}
    expect: {output_sequence: [[1, 2], [3]]}
