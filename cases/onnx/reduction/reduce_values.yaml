op: [ReduceSum, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean,
     ReduceMin, ReduceProd, ReduceSumSquare]
cases:
  - {name: last-axis, ops: [ReduceSum], opsets: [11, 13], dtypes: [float32, int32],
     args: {data: [[1, 2], [3, 4]], axes: [-1], keepdims: 0}, expect: {reduced: [3, 7]}}
  - {name: no-axes-still-takes-sizes, ops: [ReduceL1], opsets: [18], dtypes: [float32, int32],
     args: {data: [-1, 2], noop_with_empty_axes: 1}, expect: {reduced: [1, 2]}}
  - {name: keeps-its-type, ops: [ReduceSumSquare], opsets: [1, 18], dtypes: [float32, int32],
     args: {data: [[1, -2], [3, 4]], axes: [0]}, expect: {reduced: [[10, 20]]}}
  - {name: right-triangles, ops: [ReduceL2], opsets: [1, 18], dtypes: [float32, int32],
     args: {data: [[3, -4], [5, 12]], axes: [1], keepdims: 0}, expect: {reduced: [5, 13]}}
  - {name: one-zero-and-two, ops: [ReduceLogSum], opsets: [1, 18], dtypes: [float32],
     args: {data: [[3, -2], [0, 0], [1, 1]], axes: [1], keepdims: 0},
     expect: {reduced: [0, -.inf, 0.69314718]}}
  - {name: does-not-overflow, ops: [ReduceLogSumExp], opsets: [13, 28], dtypes: [float32],
     args: {data: [[1000, 1000], [-.inf, 2]], axes: [1], keepdims: 0},
     expect: {reduced: [1000.69315, 2]}}
  - {name: all-axes, ops: [ReduceMean], opsets: [1, 18], dtypes: [float32, int32],
     args: {data: [[1, -9], [3, -7]]}, expect: {reduced: [[-3]]}}
  - {name: first-axis, ops: [ReduceProd], opsets: [1, 18], dtypes: [float32, int32],
     args: {data: [[2, -3], [5, 4]], axes: [0], keepdims: 0}, expect: {reduced: [10, -12]}}
  - {name: of-nothing, ops: [ReduceMax], opsets: [20], dtypes: [int8],
     args: {data: [[], []], axes: [1], keepdims: 0}, expect: {reduced: [-128, -128]}}
  - {name: of-booleans, ops: [ReduceMin], opsets: [20], dtypes: [bool],
     args: {data: [[true, false], [true, true]], axes: [1], keepdims: 0},
     expect: {reduced: [false, true]}}
