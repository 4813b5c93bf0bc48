# A layer as exporters write it: the data is fed, and the parameters are Constant nodes.
op: BatchNormalization
cases:
  - &layer
    name: constant-parameters
    opsets: [6, 7, 21]
    dtypes: [float32, float16]
    marks: [nightly]
    params: {epsilon: 0.001, operands: constant_nodes, training_mode: null, spatial: null}
    matrix:
      shape: [[1, 1, 4, 6], [1, 2, 4, 6], [2, 3, 4, 6]]
    args:
      scale: {range: [1, 2], dtype: =dtype}
      B: {range: [0, 1], dtype: =dtype}
      input_mean: {range: [-127, 127], whole: true, dtype: =dtype}
      input_var: {range: [1, 2], dtype: =dtype}
  - <<: *layer
    name: constant-parameters-in-training
    opsets: [6]
    args: {is_test: 0}
    skip: version 6 does not define the statistics that training returns
