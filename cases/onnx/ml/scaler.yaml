op: Scaler
newest: 1
params:
  per_feature: =one_of(true, false)
  shape: =[size(0, cap=128), size()] if per_feature else dims(0, 4, empty=true)
  _length: =shape[1] if per_feature else 1
args:
  X: {shape: =shape}
  offset: {shape: [=_length], finite: true}
  scale: {shape: [=_length], finite: true}
unvaried:
  offset: It has no default.
  scale: It has no default.
accuracy: stated
cases:
  - name: removes-the-mean-first
    dtypes: [float32, int32]
    args: {X: [[3, 5], [1, 0]], offset: [1, -1], scale: [0.5, 3]}
    expect: {Y: [[1, 18], [0, 3]]}
