op: [ReduceSum, ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean,
     ReduceMin, ReduceProd, ReduceSumSquare]
newest: 28
params:
  shape: =dims(0, 4, empty=true)
  axes: =maybe(axes_of(shape, negative=version >= 11, least=0)) if has("noop_with_empty_axes")
    else maybe(axes_of(shape, negative=version >= 11)) if shape else null
  keepdims: =one_of(null, 0, 1)
  noop_with_empty_axes: =one_of(null, 0, 1)
  _float: =kind(dtype) == "float"
  # On the profiles alone, half of all sums have no logarithm, and long products leave the type.
  positive: =op == "ReduceLogSum" and (not _float or one_of(true, true, false))
  near_one: =op == "ReduceProd" and _float and one_of(false, true)
  _reduced: =[shape[axis] for axis in axes] if axes else [] if noop_with_empty_axes else shape
  _reach: =min(0.1, 16 / max(product(_reduced), 1))
require:   # reducing nothing is "undefined" in the first two, and unmentioned in the third
  - =0 not in _reduced or op != "ReduceMean"
  - =0 not in _reduced or op not in ["ReduceLogSum", "ReduceLogSumExp"] or _float
  - =0 not in _reduced or version != 12
args:
  data:
    shape: =shape
    range: =[1 - _reach, 1 + _reach] if near_one
      else [0 if _float else 1, inf] if positive else null
accuracy:
  ReduceSum: sum
  ReduceL1: sum
  ReduceSumSquare: sum
  ReduceMean: mean
  ReduceMax: exact
  ReduceMin: exact
  ReduceL2: stated
  ReduceLogSum: stated
  ReduceLogSumExp: stated
  ReduceProd: stated
