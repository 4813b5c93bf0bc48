# The attributes are read as LIBSVM lays them out; see ops/ml_linear.py for what is judged.
op: SVMRegressor
newest: 1
params:
  # The shape of the result for a vector is not given.
  shape: =[size(0, cap=128), size(cap=256)]
  n_supports: =size(cap=65)
  one_class: =one_of(null, 0, 1)
  post_transform: =one_of(null, "NONE") if one_class
    else one_of(null, "NONE", null, "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  _unit: =post_transform == "PROBIT"      # its scores must lie between 0 and 1
  kernel_type: ="RBF" if _unit else one_of(null, "LINEAR", "POLY", "RBF", "SIGMOID")
  _linear: =kernel_type in [null, "LINEAR"]
  kernel_params: >-
    =one_of([0, 0, 0], [0, 0, 0], null) if _linear
    else [one_of(0.25, 0.0625) / shape[1], 0 if kernel_type == "RBF" else one_of(0.0, 1.0, -0.5),
    integer(1, 4) if kernel_type == "POLY" else 0]
  with_rho: =false if _unit else one_of(false, true)
  _span: =null if _linear else [-4, 4]    # where the kernels neither vanish nor saturate
args:
  X: {shape: =shape, range: =_span}
  support_vectors: {shape: ["=n_supports * shape[1]"], range: =_span, finite: true}
  coefficients:
    shape: [=n_supports]
    range: =[0.5 / n_supports, 0.99 / n_supports] if _unit else null
    finite: true
  rho: {shape: [1], among: "=null if with_rho else [0]", finite: true}
unvaried:
  n_supports: &silent What a model without it computes is not said.
  support_vectors: *silent
  coefficients: *silent
  rho: *silent
accuracy: stated
cases:
  - name: polynomial
    dtypes: [float32, int32]
    args:
      X: [[2, 4]]
      kernel_type: POLY
      kernel_params: [0.5, 1, 2]
      n_supports: 2
      support_vectors: [1, 0, 1, 1]
      coefficients: [3, -0.5]
      rho: [0]
    expect: {Y: [[4]]}
  - name: logistic
    dtypes: [float32]
    params: {post_transform: LOGISTIC}
    args:
      X: [[1.0986123]]
      kernel_params: [0, 0, 0]
      n_supports: 1
      support_vectors: [1]
      coefficients: [1]
      rho: [0]
    expect: {Y: [[0.75]]}
