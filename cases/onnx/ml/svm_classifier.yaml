# The attributes are read as LIBSVM lays them out; see ops/ml_linear.py for what is judged.
op: SVMClassifier
newest: 1
types: {label_type: Y}
params:
  # The shape of the result for a vector is not given.
  shape: =[size(0, cap=128), size(cap=256)]
  classes: =integer(2, 5)
  labels: =sample(category_pool(label_type, classes), classes)
  vectors_per_class: =[size(cap=17) for _ in range(classes)]
  kernel_type: =one_of(null, "LINEAR", "POLY", "RBF", "SIGMOID")
  kernel_params: >-
    =one_of([0, 0, 0], [0, 0, 0], null) if kernel_type in [null, "LINEAR"]
    else [one_of(1.0, 0.25) / shape[1], 0 if kernel_type == "RBF" else one_of(0.0, 1.0, -0.5),
    integer(1, 4) if kernel_type == "POLY" else 0]
  estimates: =one_of(false, true)
  with_rho: =one_of(false, true)
  post_transform: =one_of(null, "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  _vectors: =sum(vectors_per_class)
  _duels: =classes * (classes - 1) // 2
args:
  X: {shape: =shape, range: [-4, 4]}      # where the kernels neither vanish nor saturate
  support_vectors: {shape: ["=_vectors * shape[1]"], range: [-4, 4]}
  coefficients: {shape: [=_vectors * (classes - 1)], finite: true, nonzero: true}
  rho: {shape: [=_duels], among: "=[0.015625, -0.03125] if with_rho else [0]"}
  prob_a: {shape: [=_duels], range: [-4, -0.25], when: =estimates}
  prob_b: {shape: [=_duels], range: [-1, 1], when: =estimates}
  classlabels_ints: =labels if label_type == "int64" else null
  classlabels_strings: =labels if label_type == "string" else null
unvaried:
  vectors_per_class: &silent What a model without it computes is not said.
  support_vectors: *silent
  coefficients: *silent
  rho: *silent
accuracy: stated
cases:
  - name: nearest-of-three
    dtypes: [float32]
    args:
      X: [[0.25], [2.25], [0.75]]
      kernel_type: RBF
      kernel_params: [1, 0, 0]
      vectors_per_class: [1, 1, 1]
      support_vectors: [0, 1, 2]
      coefficients: [1, -1, -1, 1, 1, -1]
      rho: [0, 0, 0]
      classlabels_ints: [10, 20, 30]
    expect: {Y: [10, 30, 20]}
