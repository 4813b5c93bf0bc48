op: DynamicQuantizeLinear
newest: 11
params:
  shape: =dims(0, 4)      # not empty: the maximum of nothing is not defined
  # `halves` span 255, so that the scale is 1 and ties can be judged.
  spread: =one_of("any", "any", "positive", "negative", "halves", "zeros")
  _among: =[-100.5, 154.5, -100.5, 154.5, 0.5, 1.5, -2.5, 7] if spread == "halves"
    else [0] if spread == "zeros" else null
  _range: =[0, inf] if spread == "positive" else [-inf, 0] if spread == "negative" else null
args:
  x: {shape: =shape, finite: true, range: =_range, among: =_among}
accuracy: stated
cases:
  - name: ties-to-even
    dtypes: [float32]
    args: {x: [-5, 505, 1, 3]}
    expect: {y: [0, 254, 2, 4], y_scale: 2, y_zero_point: 2}
  - name: range-includes-zero
    dtypes: [float32]
    args: {x: [-510, -20]}
    expect: {y: [0, 245], y_scale: 2, y_zero_point: 255}
  - name: zeros
    dtypes: [float32]
    args: {x: [0, 0]}
    expect: {y: [0, 0], y_scale: 1, y_zero_point: 0}
