op: SequenceMap
newest: 17
cell: input_sequence
params:
  shape: =dims(0, 3, empty=true)
  length: =one_of(2, 1, 3, 5, 0)
  other_shapes: =[one_of(shape, dims(0, 3, empty=true, cap=9)) for _ in range(length - 1)]
  # Each member is multiplied by a scalar, which is an input of the op or of the outer graph.
  factor: =one_of(null, "input", "captured") if accepts("Mul", type=dtype) else null
  # A further input of any type V: a tensor that every run sees, or a sequence to zip with.
  further: =one_of(false, true)
  _zipped: =V[:3] == "seq"
  _element: =V[4:-1] if _zipped else V
  measures: =one_of(false, true)
captures:
  captured: {shape: [], dtype: =dtype, when: =factor == "captured"}
args:
  input_sequence: =[tensor(shape=each) for each in ([shape] + other_shapes)[:length]]
  additional_inputs:
    - {shape: [], dtype: =dtype, when: =factor == "input"}
    - {shape: =shape, when: =further and not _zipped}
    - {values: "=[[n % 2, 1] + [0] * n for n in range(length)]", when: =further and _zipped}
  body:
    inputs:
      member: {dtype: =dtype}
      input: {dtype: =dtype, when: =factor == "input"}
      other: {dtype: =_element, when: =further}
    nodes:
      - {op: Mul, inputs: [member, =factor], outputs: [mapped], when: =factor}
      - {op: Identity, inputs: [member], outputs: [mapped], when: =not factor}
      - {op: Identity, inputs: [other], outputs: [copy], when: =further}
      - {op: Shape, inputs: [member], outputs: [sizes], when: =measures}
    outputs:
      mapped: {dtype: =dtype}
      copy: {dtype: =_element, when: =further}
      sizes: {dtype: int64, when: =measures}
outputs: =1 + further + measures
accuracy: moved
cases:
  - name: zips-sequences-and-repeats-tensors
    dtypes: [seq(float32)]
    args:
      input_sequence: [{values: [1, 2]}, {values: [3]}]
      additional_inputs: [{values: [[10, 20], [30]]}, {values: 2, dtype: float32}]
      body:
        inputs: {a: &tensor {dtype: float32}, b: *tensor, c: *tensor}
        nodes: [{op: Add, inputs: [a, b], outputs: [sum]}, {op: Mul, inputs: [sum, c], outputs: [y]}]
        outputs: {y: *tensor}
    expect: {out_sequence: [[[22, 44], [66]]]}
