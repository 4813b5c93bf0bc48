op: Attention
newest: 25
params:
  shape: =dims(3, 4, empty=true)
  _packed: =len(shape) == 3
  q_num_heads: =divisor_of(shape[2]) if _packed else null
  _heads: =q_num_heads or shape[1]
  kv_heads: =divisor_of(_heads)
  kv_num_heads: =kv_heads if _packed else null
  _queries: =shape[1 if _packed else 2]
  _width: =shape[-1] // (q_num_heads or 1)
  _batch: =shape[0]
  _room: =40000 // max(_batch * _heads * max(_queries, _width), 1)
  keys: =size(cap=_room)
  value_width: =_width if one_of(true, false) else size(cap=min(_room, 128))
  cache: =one_of(null, "inside", "outside") if version >= 24 else one_of(null, "inside")
  past: =size(0, cap=_room) if cache == "inside" else 0
  _all: =past + keys
  # The text names two types of mask, though the schema admits more.
  mask: =one_of(null, "bool", "float") if T2 == dtype else one_of(null, "bool")
  # From version 24 a short last axis is padded, so a 1 there could mean either.
  mask_length: =one_of(_all, _all, _all, 1 if version < 24 else integer(min(2, _all), _all))
  mask_rank: =pick([2, 2, 3, 4, 4, 4, 1])
  mask_spans: =[one_of(true, false), one_of(true, false), one_of(true, true, true, false)]
  _rows: =[n if spans else 1 for n, spans in zip([_batch, _heads, _queries], mask_spans)]
  mask_values: =one_of(null, [0, 0, -inf], [0, 0.5, -1, -inf], [0, 0, -10000], [0, 0, least(dtype)])
    if mask == "float" else null
  nonpad_kv_seqlen: =[integer(0, mask_length if mask else keys) for _ in range(_batch)]
    if cache == "outside" else null
  is_causal: =one_of(null, 0, 1, 1)
  left_window_size: =one_of(null, null, -1, integer(0, _all, cap=5))
  right_window_size: =one_of(null, null, -1, integer(0, _all, cap=5))
  scale: =one_of(null, null, null, 0.25, 1.0, real(0.01, 0.5))
  softcap: =one_of(null, null, 0.0, 0.5, 2.0, 50.0)
  softmax_precision: =one_of(null, null, null, null, "float32", "float64", "float16", "bfloat16")
  qk_matmul_output_mode: =one_of(null, 0, 1, 2, 3)
  returns_scores: =one_of(false, true)
  # bfloat16 can be judged only where scores are small and values do not cancel.
  _coarse: ="bfloat16" in [dtype, T2, softmax_precision]
  _q: =[-0.45, 0.45] if _coarse else null
  _k: =[-2 / sqrt(_width), 2 / sqrt(_width)] if _coarse else null
  _v: =[0, inf] if _coarse and _all > 2 else null
require:
  - =shape[-1] > 0 and _heads > 0
args:
  Q: {shape: =shape, range: =_q, finite: true}
  K: {shape: "=[_batch, keys, kv_heads * _width] if _packed else [_batch, kv_heads, keys, _width]",
      range: =_k, finite: true}
  V: {shape: "=[_batch, keys, kv_heads * value_width] if _packed
        else [_batch, kv_heads, keys, value_width]", range: =_v, finite: true}
  attn_mask: {shape: "=_rows[4 - mask_rank:] + [mask_length]",
              dtype: ="bool" if mask == "bool" else dtype, among: =mask_values,
              range: "=[-2, 2] if _coarse else null", finite: true, when: =bool(mask)}
  past_key: {shape: "=[_batch, kv_heads, past, _width]", range: =_k, finite: true,
             when: =cache == "inside"}
  past_value: {shape: "=[_batch, kv_heads, past, value_width]", range: =_v, finite: true,
               when: =cache == "inside"}
outputs: =["Y"] + ["present_key", "present_value"] * (cache == "inside")
  + ["qk_matmul_output"] * returns_scores
accuracy: stated
cases:
  - name: causal-against-the-valid-keys
    opsets: [24]
    dtypes: [float32]
    # Three queries end at the second key: they see none, one and both, with weights 1 to 3.
    args: {Q: [[[[1], [1], [1]]]], K: [[[[0], [1.0986123], [9]]]], V: [[[[4], [8], [100]]]],
           nonpad_kv_seqlen: [2], is_causal: 1}
    expect: {Y: [[[[0], [4], [7]]]]}
  - name: mask-broadcasts-over-the-keys
    opsets: [23]
    dtypes: [float32]
    args: {Q: [[[[0], [0]]]], K: [[[[1], [2]]]], V: [[[[4], [8]]]],
           attn_mask: {values: [[true], [false]], dtype: bool}}
    expect: {Y: [[[[6], [0]]]]}
  - name: raw-scores-are-not-capped
    dtypes: [float32]
    args: {Q: [[[[2]]]], K: [[[[3]]]], V: [[[[5]]]], scale: 0.25, softcap: 1.0}
    expect: {Y: [[[[5]]]], qk_matmul_output: [[[[1.5]]]]}
