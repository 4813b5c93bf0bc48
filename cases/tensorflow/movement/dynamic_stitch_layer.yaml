# Index tensors of growing rank, and data in [-50, 50).
op: [DynamicStitch, ParallelDynamicStitch]
format: tensorflow
cases:
  - &pairs
    name: one-pair
    dtypes: [float32]
    marks: [precommit, nightly]
    params: {index_shapes: [[]], shape: [1]}
    args:
      data: =[tensor(shape=each + shape, range=[-50, 50]) for each in index_shapes]
  - {<<: *pairs, name: two-pairs, params: {index_shapes: [[], [1]], shape: [2, 2]}}
  - {<<: *pairs, name: three-pairs, params: {index_shapes: [[], [1], [2, 1]], shape: [2, 1, 2]}}
  - {<<: *pairs, name: four-pairs, marks: [nightly], dtypes: [float64],
     params: {index_shapes: [[], [1], [2, 1], [3, 2, 1]], shape: [3, 2]}}
  - {<<: *pairs, name: two-pairs, marks: [nightly], dtypes: [int64],
     params: {index_shapes: [[], [1]], shape: [2, 2, 1]}}
  - {<<: *pairs, name: three-pairs, marks: [nightly], dtypes: [int32],
     params: {index_shapes: [[], [1], [2, 1]], shape: [2, 1, 2, 4]}}
