op: GroupedMatMul
newest: 29
params:
  shape: =dims(2, 2, empty=true)
  groups: =size(cap=9)
  selections: =size(0, cap=4)
  columns: =size(0, cap=2 ** 19 // max(shape[0] * selections, shape[1] * groups, 1))
  transB: =one_of(null, 0, 1, 1, 2)
  biased: =one_of(false, true)
args:
  input: {shape: =shape}
  weights: {shape: "=[groups, columns, shape[1]] if transB else [groups, shape[1], columns]"}
  group_indices: {shape: "=[shape[0], selections]", range: [0, =groups]}
  bias: {shape: "=[groups, columns]", when: =biased}
accuracy: sum
cases:
  - name: two-experts-for-each-token
    opsets: [29]
    dtypes: [float32]
    args: {input: [[1, 2], [3, 4]], weights: [[[1, 10]], [[-1, 0]]], transB: 1,
           group_indices: [[1, 0], [0, 0]], bias: [[0], [100]]}
    expect: {output: [[[99], [21]], [[43], [43]]]}
