# y = sum(activation(joined(x, w)) * z), at other values of x, w and z than the graph's own.
# The text does not say what the gradient of a `y` with several elements is.
op: Gradient
newest: 1
cell: Inputs
params:
  # The cell's type is that of z, which is not differentiated.
  float_type: =dtype if kind(dtype) == "float" else one_of("float32", "float64", "float16")
  joined: =one_of("Mul", "Add", "Sub", "MatMul")
  shape: =dims(2, 3, cap=17) if joined == "MatMul" else dims(0, 3, cap=17)
  w_shape: =[shape[-1], size(cap=9)] if joined == "MatMul" else broadcastable(shape)
  _h_shape: =shape[:-1] + w_shape[1:] if joined == "MatMul" else broadcast_shape(shape, w_shape)
  # In 16 bits, the bound after a rounded slope proves nothing.
  activation: =pick(["Identity", "Mul"] + ["Tanh", "Sigmoid"] * (bits(float_type) > 16))
  weighted: =one_of(true, true, false) if kind(dtype) == "float" else true
  # Strings and complex numbers weigh in by their count.
  counted: =kind(dtype) in ["string", "complex"]
  xs: =pick([["x", "w"], ["w", "x"], ["x"], ["w"], ["h"]])
  _others: =[name for name in ["x", "w"] if name not in xs and xs != ["h"]] + ["z"] * weighted
  _values: >-
    ={"x": tensor(shape=shape, dtype=float_type, finite=true),
    "w": tensor(shape=w_shape, dtype=float_type, finite=true),
    "h": tensor(shape=_h_shape, dtype=float_type, finite=true),
    "z": tensor(shape=_h_shape, finite=true)}
captures: {x: "=_values['x']", w: "=_values['w']", z: "=_values['z'] if weighted else null"}
nodes:
  - {op: =joined, inputs: [x, w], outputs: [h]}
  - {op: =activation, inputs: "=['h', 'h'] if activation == 'Mul' else ['h']", outputs: [a]}
  - {op: Size, inputs: [z], outputs: [count], when: =counted}
  - {op: Cast, inputs: [="count" if counted else "z"], args: {to: =float_type}, outputs: [weights],
     when: =weighted}
  - {op: Mul, inputs: [a, weights], outputs: [terms], when: =weighted}
  - {op: ReduceSum, inputs: [="terms" if weighted else "a"], args: {keepdims: 0}, outputs: [loss]}
args:
  Inputs: =[_values[name] for name in xs + _others]
  zs: =_others or null
  y: loss
unvaried: {y: It is only the name of the graph's result.}
outputs: =len(xs)
accuracy: stated
cases:
  # y = sum((x w)^2), so dy/dx = 2 x w^2 and dy/dw = 2 w sum(x^2), at the op's own inputs.
  - name: at-other-values
    dtypes: [float32]
    params: {joined: Mul, activation: Mul, weighted: false, counted: false, xs: [x, w]}
    args: {x: [0, 0], w: 0, Inputs: [{values: [1, 2]}, {values: 3}]}
    expect: {Outputs: [[18, 36], 30]}
