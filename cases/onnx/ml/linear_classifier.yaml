op: LinearClassifier
newest: 1
types: {label_type: Y}
params:
  shape: =dims(0, 1, empty=true, cap=128) + [size()]
  # A set of coefficients for each class: how two classes would share one is not said.
  classes: =size(2, cap=33)
  labels: =sample(category_pool(label_type, classes), classes)
  multi_class: =one_of(null, 0, 1)
  post_transform: =one_of(null, "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  _unit: =post_transform == "PROBIT"      # its scores must lie between 0 and 1
args:
  X: {shape: =shape, range: "=[0, 2] if _unit else null"}
  coefficients:
    shape: ["=classes * shape[-1]"]
    range: =[0, 0.45 / shape[-1]] if _unit else null
    finite: true
  intercepts: {shape: [=classes], range: "=[0.01, 0.09] if _unit else null", finite: true}
  classlabels_ints: =labels if label_type == "int64" else null
  classlabels_strings: =labels if label_type == "string" else null
unvaried:
  intercepts: Shape inference counts the classes by them, and without them contradicts the text.
accuracy: stated
cases:
  - name: vector-is-one-example
    dtypes: [float32, int32]
    args:
      X: [2, 1]
      coefficients: [1, -2, 0, 1]
      intercepts: [0, 0.0986123]
      classlabels_strings: [cat, dog]
      post_transform: SOFTMAX
    expect: {Y: [dog], Z: [[0.25, 0.75]]}
