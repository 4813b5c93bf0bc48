op: [RNN, GRU, LSTM]
newest: 22
params:
  shape: =dims(3, 3, empty=true, cap=9 if dtype == "bfloat16" else 33)
  layout: =one_of(null, null, null, 0, 0, 1)
  _steps: =shape[layout or 0]
  _batch: =shape[0 if layout else 1]
  hidden_size: =size(cap=min(256, 2000 // max(_steps * _batch, 1)))
  states_hidden_size: =one_of(true, true, true, true, true, true, true, false)
  direction: =one_of(null, "forward", "reverse", "bidirectional")
  _ways: =2 if direction == "bidirectional" else 1
  _rows: =hidden_size * (4 if op == "LSTM" else 3 if op == "GRU" else 1)
  _state: =[_batch, _ways, hidden_size] if layout else [_ways, _batch, hidden_size]
  _functions: =_ways * (3 if op == "LSTM" else 2 if op == "GRU" else 1)
  activations: =one_of(null, [one_of("Sigmoid", "Tanh", "Relu", "HardSigmoid", "Softsign", "Elu",
    "LeakyRelu", "Softplus", "Affine", "ScaledTanh", "ThresholdedRelu") for _ in range(_functions)])
  _two: =[a for a in activations or [] if a in ["HardSigmoid", "Affine", "ScaledTanh"]]
  _any: =_two + [a for a in activations or [] if a in ["LeakyRelu", "Elu", "ThresholdedRelu"]]
  # Defaults are those of the ops of the same names. Two have no op, and GRU-1 names no defaults.
  _needed: ="Affine" in _two or "ScaledTanh" in _two or [op, version] == ["GRU", 1]
  activation_alpha: =[real(0.1, 1) for _ in _any] if _any and (_needed or one_of(true, false)) else null
  activation_beta: =[real(0.1, 1) for _ in _two] if _two and (_needed or one_of(true, false)) else null
  clip: =one_of(null, null, null, 0.75, 1.5, 3.0)
  input_forget: =one_of(null, 0, 1) if op == "LSTM" else null
  linear_before_reset: =one_of(null, 0, 1, 1, 2) if op == "GRU" else null
  given: =[name for name in ["B", "sequence_lens", "initial_h", "initial_c", "P"]
    if has(name) and one_of(false, true)]
  returned: =one_of(["Y", "Y_h"], ["Y"], ["Y_h"]) if op != "LSTM" else
    one_of(["Y", "Y_h", "Y_c"], ["Y"], ["Y_h"], ["Y_c"], ["Y", "Y_h"], ["Y", "Y_c"], ["Y_h", "Y_c"])
  output_sequence: =1 if "Y" in returned else one_of(null, 0)
  # Enough to saturate the gates. Larger weights would make the recurrence chaotic.
  reach: =one_of(2.5, 2.5, 2.5, 100.0) if activations == null else 2.5
  _w: =1.25 if shape[2] < 6 else 0.4
  _r: =min(0.45, 1 / sqrt(hidden_size))
require:
  - =not _needed or (bool(activation_alpha) == bool(_any) and bool(activation_beta) == bool(_two))
  - =_steps > 0   # otherwise there is no last state
  - =shape[2] > 0 or "B" in given   # otherwise nothing drives the gates
  - =[op, version] != ["GRU", 1] or "Y_h" in returned
args:
  X: {shape: =shape, range: "=[-reach, reach]"}
  W: {shape: "=[_ways, _rows, shape[2]]", range: "=[-_w, _w]"}
  # Before version 7 the equations do not transpose R. Equal elements suit both readings.
  R: {shape: "=[_ways, _rows, hidden_size]", range: "=[-_r, _r]",
      among: "=[0.75 / hidden_size] if version < 7 else null"}
  B: {shape: "=[_ways, 2 * _rows]", range: [-0.45, 0.45], when: ="B" in given}
  sequence_lens: {shape: "=[_batch]", among: "=range(1, _steps + 1)", when: ="sequence_lens" in given}
  initial_h: {shape: =_state, range: [-1, 1], when: ="initial_h" in given}
  initial_c: {shape: =_state, range: [-1, 1], when: ="initial_c" in given}
  P: {shape: "=[_ways, 3 * hidden_size]", range: [-0.45, 0.45], when: ="P" in given}
  hidden_size: {values: =hidden_size, when: =states_hidden_size}
outputs: =returned
accuracy: stated
cases:
  - name: clipped-in-reverse
    ops: [RNN]
    opsets: [14]
    dtypes: [float32]
    # From the last step: 5 is clipped to 4, then 1 + 4 / 2, then -4 + 3 / 2 times the alpha.
    args: {X: [[[-4]], [[1]], [[5]]], W: [[[1]]], R: [[[0.5]]], hidden_size: 1, clip: 4.0,
           direction: reverse, activations: [LeakyRelu], activation_alpha: [0.5]}
    expect: {Y: [[[[-1.25]]], [[[3]]], [[[4]]]], Y_h: [[[-1.25]]]}
  - name: reset-after-the-bias
    ops: [GRU]
    opsets: [14]
    dtypes: [float32]
    # z = 1/4 and r = 1/2, so the candidate is 3 + (2 * 4 + 2) / 2 = 8, and H = 6 + 1.
    args: {X: [[[1]]], W: [[[0.25], [0.5], [3]]], R: [[[0], [0], [2]]], B: [[0, 0, 0, 0, 0, 2]],
           initial_h: [[[4]]], hidden_size: 1, linear_before_reset: 1, activations: [Relu, Relu]}
    expect: {Y_h: [[[7]]]}
  - name: state-of-the-last-valid-step
    ops: [LSTM]
    opsets: [14]
    dtypes: [float32]
    # With Relu gates and no recurrence: i = o = x, f = x / 2, and the candidate is 2x.
    args: {X: [[[1], [1]], [[2], [2]]], W: [[[1], [1], [0.5], [2]]], R: [[[0], [0], [0], [0]]],
           sequence_lens: [2, 1], hidden_size: 1, activations: [Relu, Relu, Relu]}
    expect: {Y_h: [[[20], [2]]], Y_c: [[[10], [2]]]}
