op: LSTM
newest: 22
params:
  shape: =dims(3, 3, cap=9)
  layout: =one_of(null, null, 0, 0, 1)
  hidden_size: =size(cap=17)
  direction: =one_of(null, "forward", "reverse", "bidirectional")
  _ways: =2 if direction == "bidirectional" else 1
  _batch: =shape[0 if layout else 1]
  _state: =[_batch, _ways, hidden_size] if layout else [_ways, _batch, hidden_size]
  activations: =maybe([one_of("Sigmoid", "Tanh", "Relu", "HardSigmoid", "Softsign", "LeakyRelu",
    "Elu", "Softplus", "Affine", "ScaledTanh", "ThresholdedRelu") for _ in range(3 * _ways)])
  _two: =[a for a in activations or [] if a in ["HardSigmoid", "Affine", "ScaledTanh"]]
  _one: =[a for a in activations or [] if a in ["LeakyRelu", "Elu", "ThresholdedRelu"]]
  activation_alpha: =[real(0.1, 1) for _ in _one + _two] if _one + _two else null
  activation_beta: =[real(0.1, 1) for _ in _two] if _two else null
  clip: =one_of(null, null, 0.5, 3.0)
  input_forget: =one_of(null, 0, 1)
  given: =[name for name in ["B", "sequence_lens", "initial_h", "initial_c", "P"] if one_of(false, true)]
  returned: =one_of(["Y", "Y_h", "Y_c"], ["Y"], ["Y_h"], ["Y_c"], ["Y", "Y_c"], ["Y_h", "Y_c"])
args:
  X: {shape: =shape, range: [-4, 4]}
  W: {shape: "=[_ways, 4 * hidden_size, shape[2]]", range: [-0.5, 0.5]}
  R: {shape: "=[_ways, 4 * hidden_size, hidden_size]", range: [-0.25, 0.25]}
  B: {shape: "=[_ways, 8 * hidden_size]", range: [-0.5, 0.5], when: ="B" in given}
  sequence_lens: {shape: "=[_batch]", range: "=[1, shape[layout or 0] + 1]", when: ="sequence_lens" in given}
  initial_h: {shape: =_state, range: [-1, 1], when: ="initial_h" in given}
  initial_c: {shape: =_state, range: [-1, 1], when: ="initial_c" in given}
  P: {shape: "=[_ways, 3 * hidden_size]", range: [-0.25, 0.25], when: ="P" in given}
  output_sequence: =1 if "Y" in returned else one_of(null, 0)
outputs: =returned
accuracy: recurrent
cases:
  - name: state-of-the-last-valid-step
    opsets: [14]
    dtypes: [float32]
    # With Relu gates and no recurrence: i = o = x, f = x / 2, and the candidate is 2x.
    args: {X: [[[1], [1]], [[2], [2]]], W: [[[1], [1], [0.5], [2]]], R: [[[0], [0], [0], [0]]],
           sequence_lens: [2, 1], hidden_size: 1, activations: [Relu, Relu, Relu]}
    expect: {Y_h: [[[20], [2]]], Y_c: [[[10], [2]]]}
