op: [DynamicStitch, ParallelDynamicStitch]
format: tensorflow
params:
  shape: =dims(0, 3, empty=true, cap=9)     # of one element
  index_shapes: =[dims(0, 3, cap=3) for _ in range(integer(1, 4))]
  _sizes: =[product(each) for each in index_shapes]
  order: =permutation(sum(_sizes))          # shared out among the inputs, so that no index repeats
args:
  indices: =[tensor(shape=each, values=order[sum(_sizes[:i]):sum(_sizes[:i + 1])])
    for i, each in enumerate(index_shapes)]
  data: =[tensor(shape=each + shape) for each in index_shapes]
accuracy: moved
cases:
  - name: interleaves
    dtypes: [float32]
    args: {indices: [{values: [2, 0]}, {values: 1}], data: [{values: [7, 8]}, {values: 9}]}
    expect: {merged: [8, 9, 7]}
