op: InstanceNormalization
newest: 22
params:
  shape: =dims(4, 4, empty=true) if version == 1 else dims(3, 5, empty=true)
  epsilon: =one_of(null, 1e-5, 1e-3, 0.1)
  consumed_inputs: =one_of(null, [0, 0, 0])
require:   # nothing has no mean
  - =0 not in shape[2:]
args:
  input: {shape: =shape}
  scale: {shape: "=shape[1:2]"}
  B: {shape: "=shape[1:2]"}
accuracy: stated
cases:
  - name: each-channel-by-itself
    opsets: [1, 6, 22]
    dtypes: [float32]
    args: {input: [[[[0, 6]], [[14, 14]]]], scale: [5, 2], B: [1, 7], epsilon: 16.0}
    expect: {output: [[[[-2, 4]], [[7, 7]]]]}
