op: LinearRegressor
newest: 1
params:
  # The shape of the result for another rank is not given.
  shape: =[size(0, cap=128), size()]
  targets: =maybe(size(cap=33))
  with_intercepts: =one_of(true, false)
  post_transform: =one_of(null, "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  _unit: =post_transform == "PROBIT"      # its scores must lie between 0 and 1
args:
  X: {shape: =shape, range: "=[1, 2] if _unit else null"}
  coefficients:
    shape: ["=(targets or 1) * shape[1]"]
    range: =[0.01 / shape[1], 0.45 / shape[1]] if _unit else null
    finite: true
  intercepts:
    shape: [=targets or 1]
    range: =[0, 0.09] if _unit else null
    finite: true
    when: =with_intercepts
unvaried:
  coefficients: There is no model without them.
accuracy: stated
cases:
  - name: targets-are-contiguous
    dtypes: [float32, int64]
    args: {X: [[1, 10]], targets: 2, coefficients: [1, 2, 3, 4], intercepts: [0.5, -1]}
    expect: {Y: [[21.5, 42]]}
  - name: probit
    dtypes: [float32]
    params: {post_transform: PROBIT}
    args: {X: [[0.5], [0.975], [0.1]], coefficients: [1]}
    expect: {Y: [[0], [1.959964], [-1.2815516]]}
