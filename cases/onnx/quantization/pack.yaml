op: Pack
newest: 29
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
  bits: =one_of(integer(1, 8), null)
  radix: =one_of(3, 2, 5, 256, integer(2, 256)) if bits == null else null
  group_size: =one_of(integer(1, 5), integer(1, largest_group(radix)), largest_group(radix))
    if radix else null
  output_type: =maybe(dtype) if dtype == "uint8" else dtype
  codes: =one_of("any", "any", "extreme")
  _limit: =radix or 2 ** bits
require:
  - =_limit <= 256 and (group_size or 1) <= largest_group(_limit)
args:
  X: {shape: =shape, among: "=range(_limit) if codes == 'any' else [0, _limit - 1, _limit - 1]"}
accuracy: exact
cases:
  - name: code-spans-two-words      # 5 + 3 * 8 + 6 * 64 = 256 + 157
    dtypes: [uint8]
    args: {X: [[5, 7], [3, 0], [6, 1]], bits: 3, axis: 0}
    expect: {Y: [[157, 71], [1, 0]]}
  - name: groups-are-not-aligned      # groups of 7 bits: 4 + 0 * 5 + 3 * 25 = 79, and 2
    dtypes: [uint32]
    args: {X: [4, 0, 3, 2], radix: 5, group_size: 3, output_type: uint32}
    expect: {Y: [335]}
