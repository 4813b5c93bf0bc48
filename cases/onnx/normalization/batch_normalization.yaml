op: BatchNormalization
newest: 15
unvaried:
  is_test: versions 1 and 6 do not define the statistics that training returns
  mean: &training not for use beside `is_test`; versions 7 and 9 do ask for it
  var: *training
  saved_mean: *training
  saved_var: *training
  consumed_inputs: a required hint with no effect on the result
params:
  shape: =dims(4, 4, empty=true) if version == 1 else dims(2 if version < 9 else 1, 5, empty=true)
  epsilon: =one_of(null, 1e-5, 1e-3, 0.1)
  momentum: =one_of(null, 0.5, 0.99)
  training_mode: =one_of(null, 0, 1)
  spatial: =one_of(null, 0, 1)
  # How versions 7 and 9 ask for training. In 7, a case that pins `spatial: null` never trains.
  five_outputs: =(version == 9 or version == 7 and spatial != null) and one_of(false, false, true)
  # Only version 7 gives the parameters another shape when `spatial` is off.
  _channels: =shape[1:] if spatial == 0 and version == 7 else shape[1:2] or [1]
require:   # nothing has no mean
  - =0 not in shape or not (training_mode or five_outputs)
args:
  X: {shape: =shape}
  scale: {shape: =_channels}
  B: {shape: =_channels}
  input_mean: {shape: =_channels, range: [-127, 127]}
  input_var: {shape: =_channels, range: [0, 2]}
  is_test: 1
  consumed_inputs: [0, 0, 0, 1, 1]
renamed: {input_mean: mean, input_var: var}
outputs: =5 if five_outputs else 3 if training_mode else 1
accuracy: normalization
cases:
  - name: stored-statistics
    opsets: [7, 9, 15]
    dtypes: [float32]
    args: {X: [[[1, 5, 9]]], scale: [1], B: [0], input_mean: [5], input_var: [4], epsilon: 0.0}
    expect: {Y: [[[-2, 0, 2]]]}
  - name: training
    opsets: [15]
    dtypes: [float32]
    args: {X: [[1], [5]], scale: [3], B: [1], input_mean: [1], input_var: [2],
           epsilon: 0.0, momentum: 0.75, training_mode: 1}
    expect: {Y: [[-2], [4]], running_mean: [1.5], running_var: [2.5]}
