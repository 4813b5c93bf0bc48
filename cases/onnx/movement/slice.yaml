op: Slice
newest: 13
params:
  shape: =dims(1, 4, empty=true)
  axes: =maybe(axes_of(shape, negative=version >= 11))
  _sizes: =shape if axes == null else [shape[axis] for axis in axes]
  _far: =greatest(Tind or "int64")
  steps: =maybe([one_of(1, 1, 2, 3, -1, -1, -2, one_of(n + 1, -n - 1, _far, -_far - 1)) for n in _sizes])
  _steps: =steps or [1 for _ in _sizes]
  starts: =[one_of(0 if step > 0 else -1, integer(-n, n), one_of(integer(-n - 2, n + 2),
    -_far - 1 if step > 0 else _far)) for n, step in zip(_sizes, _steps)]
  ends: =[one_of(_far if step > 0 else -_far - 1, n if step > 0 else -n - 1, integer(-n - 2, n + 2),
    one_of(integer(-n, n), _far, -_far - 1)) for n, step in zip(_sizes, _steps)]
  _backward: =[[n, start, end] for n, start, end, step in zip(_sizes, starts, ends, _steps) if step < 0]
require:
  - =0 not in _steps
  - =max(starts + ends + _steps) <= _far and min(starts + ends + _steps) >= -_far - 1
  # Only version 13 says how a backward start before the first element is clamped.
  - =version >= 13 or all([start >= -n for n, start, end in _backward])
  # Version 10 offers INT_MAX for "the end" without naming a direction.
  - =version >= 11 or all([end < greatest("int32") for n, start, end in _backward])
args:
  data: {shape: =shape}
accuracy: moved
cases:
  - name: backward-start-is-clamped
    opsets: [13]
    dtypes: [float32]
    args: {data: [1, 2, 3], starts: [-9], ends: [-9], axes: [0], steps: [-1]}
    expect: {output: [1]}
