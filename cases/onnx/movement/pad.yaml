op: Pad
newest: 25
params:
  shape: =one_of(dims(1, 5, empty=true), dims(0 if version >= 11 else 1, 5, empty=true))
  mode: =one_of(null, "constant", "reflect", "edge", "wrap") if version >= 19
    else one_of(null, "constant", "reflect", "edge")
  _filled: =mode in [null, "constant"]
  axes: =maybe(axes_of(shape)) if shape else null
  _sizes: =shape if axes == null else [shape[axis] for axis in axes]
  # The text is silent on a reflection that is wider than the axis.
  _most: =[max(n - 1, 0) if mode == "reflect" else 10 ** 6 if _filled or n else 0 for n in _sizes]
  _cap: =min(growth_cap(shape, len(_sizes)) // 2, 17)
  crops: =one_of(false, false, true) if version > 1 else false
  pads: =[one_of(0, integer(0, most, cap=min(_cap, 2)), integer(0, most, cap=_cap),
    integer(-n if crops else 0, min(most, 1))) for n, most in zip(_sizes * 2, _most * 2)]
  _sides: =zip(_sizes, pads, pads[len(_sizes):])
  value: =maybe(one_of(0.0, 1.5, -inf, real(-100, 100)))
  # float8e8m0 has no zero to fall back on.
  states_value: =one_of(false, true) if dtype != "float8e8m0" or not _filled else true
require:
  - =all([n + min(a, 0) + min(b, 0) >= 0 for n, a, b in _sides])
  # Whether cropping comes before padding is open, so the order must not matter.
  - =_filled or all([a * b >= 0 or mode == "edge" and n + min(a, b) > 0 for n, a, b in _sides])
args:
  data: {shape: =shape}
  constant_value: {shape: [], when: =states_value}
  # ONNX's checker fails on constant axes of int32.
  axes: {values: =axes, constant: =false if Tind == "int32" else null}
renamed: {pads: paddings}   # in the order that version 1 states, which its example does not follow
accuracy: moved
cases:
  - name: crops-and-fills-with-empty-text
    opsets: [13]
    dtypes: [string]
    args: {data: [a, b, c], pads: [-1, 2]}
    expect: {output: [b, c, "", ""]}
  - name: reflects
    opsets: [1, 2, 11]
    dtypes: [float32]
    args: {data: [[1, 2, 3]], pads: [0, 2, 0, 1], mode: reflect}
    expect: {output: [[3, 2, 1, 2, 3, 2]]}
  - name: wraps-more-than-once
    opsets: [19]
    dtypes: [float32]
    args: {data: [[1, 2]], pads: [3, 1], axes: [-1], mode: wrap}
    expect: {output: [[2, 1, 2, 1, 2, 1]]}
