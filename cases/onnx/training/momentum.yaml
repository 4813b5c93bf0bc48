op: Momentum
newest: 1
cell: inputs
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[dims(0, 2, empty=true, cap=17) for _ in range(integer(0, 2))]
  _shapes: =[shape] + other_shapes
  gradient_shape: =one_of(shape, broadcastable(shape, grow=false))
  R: =one_of(0.1, 0.001, 1.0, real(0, 2))
  T: =one_of(0, 1, integer(2, 20), 1000)
  mode: =one_of("standard", "nesterov")
  alpha: =one_of(0.9, 0.0, real(0, 1))
  beta: =one_of(1.0, 0.1, real(0, 1))
  norm_coefficient: =one_of(0.0, 0.001, real(0, 1))
args:
  # The tensors, their gradients, and their momenta.
  inputs: =[tensor(shape=each) for each in _shapes + [gradient_shape] + other_shapes + _shapes]
outputs: =2 * len(_shapes)
accuracy: stated
cases:
  # The gradients are 2 + 1 and 1 + 4.
  - name: beta-is-one-at-first
    dtypes: [float32, float64]
    params: {R: 2, T: 0, mode: nesterov, alpha: 0.5, beta: 0.25, norm_coefficient: 0.5}
    args: {inputs: [{values: 4}, {values: 2}, {values: 1}, {values: 4}, {values: 6}, {values: 2}]}
    expect: {outputs: [-8, -14, 6, 6]}
