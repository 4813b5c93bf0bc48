op: Gemm
newest: 29
params:
  shape: =dims(1, 4, empty=true) if version >= 29 else dims(2, 2, empty=true)
  transA: =one_of(null, 0, 1, 1, 2)
  transB: =one_of(null, 0, 1, 1, 2)
  _a: =shape[:-2] + reversed(shape[-2:]) if transA else shape
  columns: =size(0, cap=2 ** 19 // max(product(_a[:-1]), 1))
  # The text does not say how integers are scaled by a fraction.
  _scales: =[1.0, 2.0, 0.0] + ([-1.0] if least(dtype) else [])
    + ([0.5, -0.3] if kind(dtype) == "float" else [])
  alpha: =maybe(pick(_scales) if kind(dtype) == "int" else one_of(1.0, pick(_scales)))
  beta: =maybe(pick(_scales) if kind(dtype) == "int" else one_of(1.0, pick(_scales)))
  broadcast: =one_of(null, 0, 1, 1)
  _y: =_a[:-1] + [columns]
  c_shape: =maybe(broadcastable(_y, grow=false)) if version >= 11
    else broadcastable(_y, grow=false) if version >= 7
    else pick([_y, [columns], [1], []]) if broadcast else _y
args:
  A: {shape: =shape}
  B: {shape: "=[columns, _a[-1]] if transB else [_a[-1], columns]"}
  C: {shape: =c_shape, when: =c_shape != null}
accuracy: sum
cases:
  - name: transposed-and-scaled
    opsets: [9, 13, 29]
    dtypes: [float32, int64]
    args: {A: [[1, 2], [3, 4]], B: [[10, -1]], C: [[1], [2]], transA: 1, transB: 1,
           alpha: 2.0, beta: -1.0}
    expect: {Y: [[13], [30]]}
  - name: zero-beta-hides-c
    opsets: [29]
    dtypes: [float32]
    args: {A: [1, 2], B: [[3], [4]], C: [.nan], transA: 1, beta: 0.0}
    expect: {Y: [11]}
