op: Adagrad
newest: 1
cell: inputs
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[dims(0, 2, empty=true, cap=17) for _ in range(integer(0, 2))]
  _shapes: =[shape] + other_shapes
  gradient_shape: =one_of(shape, broadcastable(shape, grow=false))
  R: =one_of(0.1, 0.001, 1.0, real(0, 2))
  T: =one_of(0, 1, integer(2, 20), 1000)
  decay_factor: =one_of(null, 0.0, 0.1, real(0, 1))
  epsilon: =one_of(null, 1e-8, 1e-3, 0.5)
  norm_coefficient: =one_of(null, 0.0, 0.001, real(0, 1))
args:
  # The tensors, their gradients, and their sums of squared gradients.
  inputs: >-
    =[tensor(shape=each) for each in _shapes + [gradient_shape] + other_shapes]
    + [tensor(shape=each, range=[0, inf]) for each in _shapes]
outputs: =2 * len(_shapes)
accuracy: stated
cases:
  # The rate is 3 / 2, the gradient 1 + 2, and the divisor sqrt(16 + 9) + 1.
  - name: one-step
    dtypes: [float32, float64]
    params: {R: 3, T: 2, decay_factor: 0.5, epsilon: 1, norm_coefficient: 0.5}
    args: {inputs: [{values: [2]}, {values: [2]}, {values: [16]}]}
    expect: {outputs: [[1.25], [25]]}
