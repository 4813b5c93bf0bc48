op: RotaryEmbedding
newest: 23
params:
  shape: =dims(3, 4, empty=true)
  _packed: =len(shape) == 3
  num_heads: =divisor_of(shape[2] // 2) if _packed else one_of(null, shape[1])
  _width: =shape[2] // num_heads if _packed else shape[3]
  rotary_embedding_dim: =one_of(null, 0, _width, pick(range(2, _width + 1, 2)))
  _tokens: =[shape[0], shape[1 if _packed else 2]]
  positions: =maybe(size())
  _cache: =([positions] if positions else _tokens) + [(rotary_embedding_dim or _width) // 2]
  interleaved: =one_of(null, 0, 1)
require:
  - =shape[-1] > 0 and shape[-1] % 2 == 0 and (_packed or shape[1] > 0)
args:
  X: {shape: =shape}
  cos_cache: {shape: =_cache, range: [-1, 1.001]}
  sin_cache: {shape: =_cache, range: [-1, 1.001]}
  position_ids: {shape: =_tokens, among: =range(positions or 1), when: =bool(positions)}
accuracy: stated
cases:
  - name: partial-interleaved
    dtypes: [float32]
    # Position 1 turns the first pair by a quarter and the second by a half. The third stays.
    args: {X: [[[1, 2, 3, 4, 5, 6]]], cos_cache: [[1, 1], [0, -1]], sin_cache: [[0, 0], [1, 0]],
           position_ids: [[1]], num_heads: 1, rotary_embedding_dim: 4, interleaved: 1}
    expect: {Y: [[[-2, 1, -3, -4, 5, 6]]]}
