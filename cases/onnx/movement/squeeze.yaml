op: Squeeze
newest: 25
params:
  shape: =[one_of(n, 1) for n in dims(0, 5, empty=true)]
  _ones: =[axis for axis, n in enumerate(shape) if n == 1]
  # As an input, the list may be given and empty. It then selects nothing.
  axes: =maybe([one_of(axis, axis - len(shape)) if version >= 11 else axis
    for axis in sample(_ones, one_of(len(_ones), integer(0, len(_ones))))])
require:
  - =axes != [] or version >= 13
  - =all([shape[axis] == 1 and (axis >= 0 or version >= 11) for axis in axes or []])
  - =len(set([axis % len(shape) for axis in axes or []])) == len(axes or [])
  # ONNX's shape inference takes the axes of version 1 to be ascending.
  - =version > 1 or axes == null or axes == sorted(axes)
args:
  data: {shape: =shape}
accuracy: moved
cases:
  - name: unsorted-axes
    opsets: [11, 13]
    dtypes: [float32]
    args: {data: {shape: [1, 2, 1, 1], values: [5, 6]}, axes: [-1, 0]}
    expect: {squeezed: [[5], [6]]}
