op: Resize
newest: 19
params:
  shape: =one_of(dims(4, 4), dims(1, 5, empty=true))
  _all: =range(len(shape))
  _spatial: =_all[2:] if len(shape) > 3 else _all
  axes: =one_of(null, null, _spatial, axes_of(shape))
  _axes: =[_all[axis] for axis in axes or _all]
  _sides: =[shape[axis] for axis in _axes]
  resized: =_axes if axes else one_of(_spatial, _spatial, _all[1:-1] or _all, axes_of(shape, false))
  mode: >-
    =one_of(null, "nearest") if kind(dtype) in ["bool", "string"]
    else one_of(null, "nearest", "linear") if version < 11
    else one_of(null, "nearest", "linear", "linear", "cubic", "cubic")
  _nearest: =mode in [null, "nearest"]
  coordinate_transformation_mode: >-
    =pick([null, "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"]
    + ["tf_crop_and_resize"] * 3 + ["tf_half_pixel_for_nn"] * (version == 11)
    + ["half_pixel_symmetric"] * (version >= 19))
  _crops: =coordinate_transformation_mode == "tf_crop_and_resize"
  nearest_mode: >-
    =one_of(null, "round_prefer_floor", "round_prefer_ceil", "floor", "ceil") if _nearest else null
  cubic_coeff_a: =one_of(null, -0.5, -0.75, -1.0) if mode == "cubic" else null
  antialias: =one_of(null, 0) if _nearest else one_of(null, 0, 1, 1)
  exclude_outside: >-
    =one_of(null, 0) if _nearest else one_of(null, 0, 1) if antialias or mode == "cubic"
    else one_of(null, null, 0, 0, 0, 1)
  extrapolation_value: =one_of(null, 7.0, -2.5 if kind(dtype) == "float" else 1.0)
  # For a crop by scales, the text and shape inference give different shapes.
  by_sizes: =true if _crops else one_of(false, true) if version >= 11 and all(_sides) else false
  keep_aspect_ratio_policy: >-
    =one_of(null, "stretch", "not_larger", "not_smaller") if by_sizes else one_of(null, "stretch")
  _common: =keep_aspect_ratio_policy in ["not_larger", "not_smaller"]
  _most: =max(1.5, int((2e5 / (product(shape) or 1)) ** (1 / len(_axes if _common else resized))))
  scales: >-
    =([] if version == 11 else null) if by_sizes else
    [min(one_of(2, 0.5, 1, 3, 4, 1.5, 0.75, 0.25, 0.6, 0.3, 1.7, 2.2), _most) if axis in resized
    else 1 for axis in _axes]
  sizes: >-
    =[one_of(n, size(cap=n * _most), integer(1, 9999, cap=int(n * min(_most, 3))))
    if axis in resized else n for axis, n in zip(_axes, _sides)] if by_sizes else null
  roi: >-
    =[one_of(0.0, 0.25, 0.5, 0.1, -0.25, 1.0) if axis in resized else 0 for axis in _axes]
    + [one_of(1.0, 0.75, 0.5, 0.9, 1.5, 0.0) if axis in resized else 1 for axis in _axes] if _crops
    else one_of([] if version == 11 else null, [0.25] * len(_axes) + [0.5] * len(_axes))
  sign: =null if _nearest or kind(dtype) != "int" else one_of(1, -1) if least(dtype) else 1
require:
  - =all(_sides) or not by_sizes
  - =resizes_plainly(_sides, scales, sizes, keep_aspect_ratio_policy, coordinate_transformation_mode)
args:
  X:   # the rounding of integers is left open, so it must be small beside them
    shape: =shape
    finite: =not _nearest
    among: =sign and [sign * n for n in range(50, 111)]
accuracy: stated
cases:
  - name: crop-to-the-same-size
    opsets: [13, 19]
    dtypes: [float32]
    args: {X: [[0, 10, 20]], roi: [0, 0.25, 1, 1.25], sizes: [1, 3], mode: linear,
           coordinate_transformation_mode: tf_crop_and_resize, extrapolation_value: 7.0}
    expect: {Y: [[5, 15, 7]]}
  - name: cubic-symmetric   # centred, the two samples fall on the elements 1 and 3
    opsets: [19]
    dtypes: [float32]
    args: {X: [[0, 16, 32, 0, 16]], scales: [1, 0.5], mode: cubic, cubic_coeff_a: -0.5,
           coordinate_transformation_mode: half_pixel_symmetric}
    expect: {Y: [[16, 0]]}
  - name: antialiased   # the weights 1/8, 3/8, 3/8, 1/8, of which one lies outside
    opsets: [18]
    dtypes: [float32]
    args: {X: [[7, 0, 14, 28]], sizes: [1, 2], mode: linear, antialias: 1, exclude_outside: 1}
    expect: {Y: [[5, 18]]}
  - name: linear-before-transformations
    opsets: [10]
    dtypes: [float32]
    args: {X: [[2, 4]], scales: [1, 2], mode: linear}
    expect: {Y: [[2, 3, 4, 4]]}
