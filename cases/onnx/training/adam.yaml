op: Adam
newest: 1
cell: inputs
params:
  shape: =dims(0, 3, empty=true)
  other_shapes: =[dims(0, 2, empty=true, cap=17) for _ in range(integer(0, 2))]
  _shapes: =[shape] + other_shapes
  gradient_shape: =one_of(shape, broadcastable(shape, grow=false))
  R: =one_of(0.1, 0.001, 1.0, real(0, 2))
  T: =one_of(0, 1, integer(2, 20), 1000)
  alpha: =one_of(null, 0.5, 0.0, real(0, 0.99))
  beta: =one_of(null, 0.75, 0.0, real(0, 0.999))
  epsilon: =one_of(null, 1e-8, 1e-3, 0.5)
  norm_coefficient: =one_of(null, 0.0, 0.001, real(0, 1))
  norm_coefficient_post: =one_of(null, 0.0, 0.01, real(0, 0.5))
args:
  # The tensors, their gradients, their mean gradients, and their mean squared gradients.
  inputs: >-
    =[tensor(shape=each) for each in _shapes + [gradient_shape] + other_shapes + _shapes]
    + [tensor(shape=each, range=[0, inf]) for each in _shapes]
outputs: =3 * len(_shapes)
accuracy: stated
cases:
  # The gradient is 2 + 2, the rate 2 * 0.5 / 0.25, and so X becomes (4 - 4 * 7 / (4 + 4)) / 2.
  - name: corrects-its-bias
    dtypes: [float32, float64]
    params: {R: 2, T: 1, alpha: 0.75, beta: 0.75, epsilon: 4,
             norm_coefficient: 0.5, norm_coefficient_post: 0.5}
    args: {inputs: [{values: [4]}, {values: [2]}, {values: [8]}, {values: [16]}]}
    expect: {outputs: [[0.25], [7], [16]]}
