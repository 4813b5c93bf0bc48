op: Einsum
newest: 28
params:
  _symbols: [i, j, k, I, Z, "..."]
  _usual: ["ij,jk->ik", "bij,bjk->bik", "bhqd,bhkd->bhqk", "...ij,...jk", "...ii->...i", "i,j"]
  equation: =pick(_usual) if integer(0, 3) == 0 else einsum_equation(
    [[pick(_symbols) for _ in range(integer(0, 4))] for _ in range(integer(1, 3))],
    maybe(sample(_symbols, integer(0, 6))), one_of("", "", " "))
  _terms: =einsum_terms(equation)
  _first: =_terms[0]
  _least_rank: =len(_first) - count(_first, "...")
  _most_rank: =_least_rank + 2 * count(_first, "...")
  _cap: =17 if any([len(set(term)) < len(term) for term in _terms]) else inf   # for diagonals
  shape: =einsum_shape(_first,
    einsum_sizes(_first, dims(_least_rank, _most_rank, empty=true, cap=_cap)))
  _sizes: =einsum_sizes(_first, shape)
  _letters: =sorted(set([s for term in _terms for s in term if s not in _first + ["..."]]))
  _room: =2 ** 17 / max(product(shape), 1)
  other_sizes: =[size(cap=min(_cap, _room ** (1 / len(_letters)))) for _ in _letters]
  # What the ellipsis stands for in the other operands.
  other_batch: =[integer(1, 3) if n == 1 else pick([n, n, 1]) for n in _sizes["..."]]
    if "..." in _first else dims(0, 2, cap=3)
  _others: =zip(_letters + ["..."], [[n] for n in other_sizes] + [other_batch])
require:
  - =_least_rank <= len(shape) and einsum_shape(_first, _sizes) == shape
args:
  Inputs: =[tensor(shape=shape)]
    + [tensor(shape=einsum_shape(term, _sizes, _others)) for term in _terms[1:]]
accuracy: sum
cases:
  - name: implicit-output-puts-capitals-first
    opsets: [12, 28]
    dtypes: [float32, int32]
    args: {Inputs: [{values: [1, 2]}, {values: [10, 20, 30]}], equation: "a, B"}
    expect: {Output: [[10, 20], [20, 40], [30, 60]]}
