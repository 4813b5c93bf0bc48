op: Dropout
newest: 22
params:
  # In versions 7 and 10 a model cannot ask for training.
  training: =one_of(false, true) if has("is_test") or has("training_mode") else false
  # Large in training, so that a wrong ratio shows.
  shape: =one_of(dims(0, 4, empty=true), factors(8192), factors(10005)) if training
    else dims(0, 4, empty=true)
  states_mode: =one_of(true, false) if training == has("is_test") else true
  # For training without a ratio, versions 12 and 13 promise both a copy and a ratio of 0.5.
  ratio: =one_of(0.0, 0.25, real(0.02, 0.9)) if training and version in [12, 13]
    else one_of(null, 0.0, 0.25, real(0.02, 0.9))
  seed: =one_of(null, 0, integer(-1000, 1000))
  mask: =one_of(false, true) if training or not has("is_test") else false      # "is not filled"
require:
  - =(ratio or 0) < 1
args:
  data: {shape: =shape}
  training_mode: =training if states_mode else null
  is_test: =int(not training) if states_mode else null
  consumed_inputs: =one_of(null, [0])
outputs: =2 if mask else 1
accuracy: moved
cases:
  - name: inference-ignores-the-ratio
    opsets: [12, 22]
    dtypes: [float32]
    args: {data: [1, -2], ratio: 0.75, training_mode: false}
    expect: {output: [1, -2], mask: [true, true]}
  - name: training-with-nothing-to-drop
    opsets: [12, 22]
    dtypes: [float32]
    args: {data: [1, -2], ratio: 0, training_mode: true}
    expect: {output: [1, -2], mask: [true, true]}
