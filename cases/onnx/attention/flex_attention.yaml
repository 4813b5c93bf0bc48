op: FlexAttention
newest: 1
params:
  shape: =dims(4, 4, empty=true)
  kv_heads: =divisor_of(shape[1])
  _room: =40000 // max(shape[0] * shape[1] * max(shape[2:]), 1)
  keys: =size(cap=_room)
  value_width: =shape[3] if one_of(true, false) else size(cap=min(_room, 128))
  scale: =one_of(null, null, 0.25, 1.0, real(0.01, 0.5))
  softmax_precision: =one_of(null, null, null, "float32", "float64", "float16", "bfloat16")
  _inner: =softmax_precision or ("float64" if dtype == "float64" else "float32")
  _scores: =shape[:3] + [keys]
  scores_are: =one_of(null, "biased", "causal", "capped")
  weights_are: =one_of(null, null, "dropped", "kept")
  bias_spans: =[one_of(true, false) for _ in _scores]
  _bias: =[n if spans else 1 for n, spans in zip(_scores, bias_spans)]
  # bfloat16 can be judged only where scores are small and values do not cancel.
  _coarse: ="bfloat16" in [dtype, softmax_precision]
  _k: =1 / sqrt(max(shape[3], 1))
require:
  - =shape[1] > 0 and shape[3] > 0
captures:
  bias: {shape: =_bias, dtype: =_inner, range: "=[-0.45, 0.45] if _coarse else [-4, 4]",
         when: =scores_are == "biased"}
args:
  Q: {shape: =shape, range: "=[-0.45, 0.45] if _coarse else null", finite: true}
  K: {shape: "=[shape[0], kv_heads, keys, shape[3]]", range: "=[-_k, _k] if _coarse else null",
      finite: true}
  V: {shape: "=[shape[0], kv_heads, keys, value_width]", range: "=[0, inf] if _coarse else null",
      finite: true}
  score_mod:
    when: =bool(scores_are)
    inputs: {scores: &inner {dtype: =_inner, shape: =_scores}}
    nodes:
      - {op: Add, inputs: [scores, bias], outputs: [new_scores], when: =scores_are == "biased"}
      - {op: Tanh, inputs: [scores], outputs: [new_scores], when: =scores_are == "capped"}
      - op: LessOrEqual
        inputs: [{values: =range(keys), dtype: int64},
                 {values: "=range(shape[2])", shape: "=[shape[2], 1]", dtype: int64}]
        outputs: [seen]
        when: =scores_are == "causal"
      - {op: Where, inputs: [seen, scores, {values: =-inf, dtype: =_inner}], outputs: [new_scores],
         when: =scores_are == "causal"}
    outputs: {new_scores: *inner}
  prob_mod:
    when: =bool(weights_are)
    inputs: {weights: *inner}
    nodes:
      - {op: Mul, inputs: [weights, {shape: "=_scores[2:]", among: [2, 2, 2, 2, 0], dtype: =_inner}],
         outputs: [new_weights], when: =weights_are == "dropped"}
      - {op: Identity, inputs: [weights], outputs: [new_weights], when: =weights_are == "kept"}
    outputs: {new_weights: *inner}
accuracy: stated
cases:
  - name: both-modifiers
    dtypes: [float32]
    # The scores 0 and ln(3) / 2 are doubled, so the weights are 1/4 and 3/4, and then squared.
    args:
      Q: [[[[1]]]]
      K: [[[[0], [0.54930614]]]]
      V: [[[[16], [32]]]]
      score_mod: {inputs: {s: &pair {shape: [1, 1, 1, 2]}}, outputs: {doubled: *pair},
                  nodes: [{op: Add, inputs: [s, s], outputs: [doubled]}]}
      prob_mod: {inputs: {p: *pair}, outputs: {squared: *pair},
                 nodes: [{op: Mul, inputs: [p, p], outputs: [squared]}]}
    expect: {Y: [[[[19]]]]}
