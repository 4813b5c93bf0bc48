op: SoftmaxCrossEntropyLoss
newest: 13
params:
  shape: =dims(2, 5, empty=true)
  reduction: =one_of(null, "none", "sum", "mean")
  ignore_index: =one_of(null, null, -1, -100, shape[1], integer(0, max(shape[1] - 1, 0)))
  weighted: =one_of(false, true)
  with_log_prob: =one_of(false, true)
  _ignored: =[] if ignore_index == null else [ignore_index] * ceil(shape[1] / 4)
  # With one class the loss is zero, which no bound around it can prove, so that is drawn rarely.
  least_classes: =one_of(2, 2, 2, 2, 2, 1)
require:   # there is a class to choose, and nothing has no mean
  - =shape[1] >= max(least_classes, 1)
  - =reduction in ["none", "sum"] or 0 not in shape
args:
  scores: {shape: =shape}
  labels: {shape: "=without(shape, 1)", among: "=range(shape[1]) + _ignored"}
  weights: {shape: "=shape[1:2]", when: =weighted}
outputs: =2 if with_log_prob else 1
accuracy: stated
cases:
  - name: weighted-sum
    opsets: [12, 13]
    dtypes: [float32]
    args: {scores: [[5, 5], [0, -200]], labels: [0, 1], weights: [10, 0.5], reduction: sum}
    expect: {output: 106.931472, log_prob: [[-0.69314718, -0.69314718], [0, -200]]}
