op: LinearAttention
newest: 29
params:
  shape: =dims(3, 3, empty=true, cap=256)
  q_num_heads: =divisor_of(shape[2])
  v_num_heads: =one_of(null, 0, q_num_heads * integer(1, 3))
  kv_num_heads: =q_num_heads if v_num_heads else divisor_of(q_num_heads)
  _heads: =v_num_heads or kv_num_heads
  _width: =shape[2] // q_num_heads
  value_width: =size(cap=min(128, 100000 // max(product(shape), 1)))
  update_rule: =one_of(null, "linear", "gated", "delta", "gated_delta")
  _gated: =update_rule not in ["linear", "delta"]
  _delta: =update_rule not in ["linear", "gated"]
  decay_per_element: =one_of(false, true)
  strongest_decay: =one_of(0.125, 2.0, 30.0)
  shares_beta: =one_of(false, true)
  continues: =one_of(false, true)
  scale: =one_of(null, 0.0, 1.0, -0.5, real(0.01, 2))
  chunk_size: =one_of(null, 1, 2, 3, 16, 64)
  returns_states: =one_of(false, true) if version >= 29 else false
  # The delta rules diverge unless keys have about unit length.
  _k: =1.4 if _width < 2 else min(0.49, 1.4 / sqrt(_width))
require:
  - =(v_num_heads or 0) % q_num_heads == 0
  - =shape[2] > 0 and (shape[1] > 0 or version >= 29)
args:
  query: {shape: =shape, finite: true}
  key: {shape: "=shape[:2] + [kv_num_heads * _width]", range: "=[-_k, _k] if _delta else null",
        finite: true}
  value: {shape: "=shape[:2] + [_heads * value_width]", finite: true}
  past_state: {shape: "=[shape[0], _heads, _width, value_width]", finite: true, when: =continues}
  decay: {shape: "=shape[:2] + [_heads * (_width if decay_per_element else 1)]",
          range: "=[-strongest_decay, 0.001]", when: =_gated}
  beta: {shape: "=shape[:2] + [1 if shares_beta else _heads]", range: [0, 1.001], when: =_delta}
outputs: =2 + returns_states
accuracy: stated
cases:
  - name: decay-comes-before-the-delta
    dtypes: [float32]
    # The state 8 is halved, u = (10 - 4 * 2) / 2 = 1, and the state becomes 4 + 2 * 1.
    args: {query: [[[1, 3]]], key: [[[2]]], value: [[[10]]], past_state: [[[[8]]]],
           decay: [[[-0.69314718]]], beta: [[[0.5]]], q_num_heads: 2, kv_num_heads: 1}
    expect: {output: [[[6, 18]]], present_state: [[[[6]]]]}
