op: Slice
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axes: =maybe(axes_of(shape, negative=version >= 11))
  _sizes: =shape if axes == null else [shape[axis] for axis in axes]
  _far: =greatest(Tind or "int64")
  steps: =maybe([one_of(1, 2, 3, -1, -2, n + 1) if version > 10 else one_of(1, 2, 3) for n in _sizes])
  _steps: =steps or [1 for _ in _sizes]
  starts: =[one_of(0 if step > 0 else -1, integer(-n - 2, n + 2)) for n, step in zip(_sizes, _steps)]
  ends: =[one_of(_far if step > 0 else -_far - 1, integer(-n - 2, n + 2))
    for n, step in zip(_sizes, _steps)]
require:
  - =0 not in _steps
  - =max(starts + ends) <= _far and min(starts + ends) >= -_far - 1
args:
  data: {shape: =shape}
accuracy: moved
cases:
  - name: backward-start-is-clamped
    opsets: [13]
    dtypes: [float32]
    args: {data: [1, 2, 3], starts: [-9], ends: [-9], axes: [0], steps: [-1]}
    expect: {output: [1]}
