op: MeanVarianceNormalization
newest: 29
omit:
  - when: =version < 29 and dtype != "float32"
    reason: the op's function has float32 constants, so ONNX's checker refuses every such model
unvaried:
  axes: ONNX's checker refuses version 13 without it; the other versions do leave it out
params:
  shape: =one_of(dims(4, 4), dims(1, 5, empty=true))
  axes: =maybe(axes_of(shape, negative=version >= 29, least=0 if version >= 29 else 1))
  epsilon: =one_of(null, 1e-5, 1e-3, 0.1)
  _axes: =[0, 2, 3] if axes == null else axes or range(len(shape))
  # One element gives 0 / 0, or rounding noise over epsilon, so that is drawn rarely.
  least_count: =one_of(2, 2, 2, 2, 2, 1) if version >= 29 else 2
require:
  - =axes != null or version != 13
  - =max(_axes) < len(shape)
  - =product([shape[axis] for axis in _axes if axis < len(shape)]) >= max(least_count, 1)
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: each-channel-by-default
    opsets: [9, 29]
    dtypes: [float32]
    args: {X: [[[[0, 6]], [[4, 2]]]]}
    expect: {Y: [[[[-1, 1]], [[1, -1]]]]}
  - name: epsilon-after-the-root
    opsets: [29]
    dtypes: [float32, float64]
    args: {X: [[0, 6]], axes: [-1], epsilon: 1.0}
    expect: {Y: [[-0.75, 0.75]]}
