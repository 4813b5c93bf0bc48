op: CenterCropPad
newest: 18
params:
  shape: =dims(1, 4, empty=true)
  axes: =maybe(axes_of(shape))
  _sizes: =shape if axes == null else [shape[axis] for axis in axes]
  _cap: =growth_cap(shape, len(_sizes))
  window: =[one_of(n, size(0, cap=n * _cap), integer(min(n, 1), n), n + integer(1, 3)) for n in _sizes]
require:
  - =min(window) >= 0
args:
  input_data: {shape: =shape}
  shape: =window
accuracy: moved
cases:
  - name: the-odd-element-is-at-the-end
    opsets: [18]
    dtypes: [float32]
    args: {input_data: [[1, 2, 3, 4, 5]], shape: [2, 4], axes: [-1, 0]}
    expect: {output_data: [[0, 0], [2, 3], [0, 0], [0, 0]]}
  - name: text-is-padded-as-by-pad
    opsets: [18]
    dtypes: [string]
    args: {input_data: [a], shape: [2]}
    expect: {output_data: [a, ""]}
