op: CausalConvWithState
newest: 29
params:
  shape: =dims(3, 3, empty=true)
  kernel: =size(cap=5 if dtype == "bfloat16" else 17)
  dilation: =maybe(integer(1, 4))
  activation: =one_of(null, "none", "silu", "swish")
  biased: =one_of(false, true)
  continues: =one_of(false, true)
require:   # there is a group for each channel, and only version 29 speaks of an empty sequence
  - =shape[1] > 0 and (shape[2] > 0 or version >= 29)
args:
  input: {shape: =shape}
  weight: {shape: "=[shape[1], 1, kernel]"}
  bias: {shape: "=[shape[1]]", when: =biased}
  past_state: {shape: "=shape[:2] + [(kernel - 1) * (dilation or 1)]", when: =continues}
accuracy: stated
cases:
  - name: dilated-and-shorter-than-its-history
    opsets: [29]
    dtypes: [float32]
    args: {input: [[[4, 5]]], weight: [[[10, 1]]], bias: [100], past_state: [[[1, 2, 3]]], dilation: 3}
    expect: {output: [[[114, 125]]], present_state: [[[3, 4, 5]]]}
