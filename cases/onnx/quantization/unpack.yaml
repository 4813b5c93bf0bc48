op: Unpack
newest: 29
params:
  unpacked: =dims(1, 4, empty=true, cap=256)      # the shape of the output
  axis: =maybe(axis_of(unpacked))
  _along: =-1 if axis == null else axis
  count: =unpacked[_along]
  bits: =one_of(integer(1, 8), null)
  radix: =one_of(3, 2, 5, 256, integer(2, 256)) if bits == null else null
  group_size: =one_of(integer(1, 5), integer(1, largest_group(radix)), largest_group(radix))
    if radix else null
  _limit: =radix or 2 ** bits
  _size: =group_size or 1
require:
  - =_limit <= 256 and _size <= largest_group(_limit)
  - =product(unpacked) <= 32768
args:
  X:      # a group of radix^group_size or more is invalid, so not any words will do
    shape: =replaced(unpacked, _along, packed_length(count, _limit, _size, dtype))
    values: =packed_rows(without(unpacked, _along), count, _limit, _size, dtype, _along,
      integer(0, 65535))
accuracy: exact
cases:
  - name: padding-is-ignored      # 157 = 5 + 3 * 8 + 2 * 64, and one more bit from 255
    dtypes: [uint8]
    args: {X: [[157], [255]], count: 3, bits: 3, axis: 0}
    expect: {Y: [[5], [3], [6]]}
  - name: spare-digits-are-ignored      # 79 + 128 * (2 + 4 * 5)
    dtypes: [uint32]
    args: {X: [2895], count: 4, radix: 5, group_size: 3}
    expect: {Y: [4, 0, 3, 2]}
