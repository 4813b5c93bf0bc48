op: NegativeLogLikelihoodLoss
newest: 22
params:
  shape: =dims(2, 5, empty=true)
  reduction: =one_of(null, "none", "sum", "mean")
  ignore_index: =one_of(null, null, -1, -100, shape[1], integer(0, max(shape[1] - 1, 0)))
  weighted: =one_of(false, true)
  _ignored: =[] if ignore_index == null else [ignore_index] * ceil(shape[1] / 4)
require:   # there is a class to choose, and nothing has no mean
  - =shape[1] > 0
  - =reduction in ["none", "sum"] or (0 not in shape and (shape[1] > 1 or ignore_index != 0))
args:
  input: {shape: =shape}
  target: {shape: "=without(shape, 1)", among: "=range(shape[1]) + _ignored"}
  weight: {shape: "=shape[1:2]", when: =weighted}
accuracy: stated
cases:
  - name: mean-over-applied-weights
    opsets: [12, 22]
    dtypes: [float32]
    args: {input: [[-1, -2], [-3, -4], [-5, -6]], target: [1, 7, 0], weight: [1, 3],
           ignore_index: 7}
    expect: {loss: 2.75}
  - name: ignored-is-zero
    opsets: [13]
    dtypes: [float32]
    args: {input: [[[-1, -.inf], [-3, -4]]], target: [[1, 0]], ignore_index: 0, reduction: none}
    expect: {loss: [[3, 0]]}
