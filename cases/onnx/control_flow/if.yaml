op: If
newest: 25
cell: outputs
params:
  shape: =dims(0, 3, empty=true)
  cond: =one_of(true, false)
  cond_shape: =one_of([], [1], [1, 1])
  else_shape: =one_of(shape, [one_of(n, n + 1) for n in shape]) if version >= 11 else shape
  # An inner Loop of no steps can pass on the types that Identity cannot.
  _passes: =accepts("Identity")
  multiplies: =one_of(false, true) if accepts("Mul") and shape == else_shape else false
  adds: =one_of(false, true) if accepts("Add") else false
  # A second output, which is a float32 constant whatever the first is.
  labelled: =one_of(false, true)
captures:
  a: {shape: =shape}
  b: {shape: =else_shape}
args:
  cond: {values: =cond, shape: =cond_shape}
  then_branch:
    nodes:
      - {op: Mul, inputs: [a, b], outputs: [chosen], when: =multiplies}
      - {op: Identity, inputs: [a], outputs: [chosen], when: =_passes and not multiplies}
      - {op: Loop, inputs: [0, null, a], outputs: [chosen], when: =not _passes, args: &idle {body: {
          inputs: {step: {dtype: int64, shape: []}, go: {dtype: bool, shape: []}, kept: {}},
          nodes: [], outputs: {go: {dtype: bool, shape: []}, kept: {}}}}}
      - {op: Constant, args: {value: {values: 1, dtype: float32}}, outputs: [one], when: =labelled}
    outputs:
      chosen: {shape: =shape if type == dtype else null}
      one: &label {dtype: float32, shape: [], when: =labelled}
  else_branch:
    nodes:
      - {op: Add, inputs: [b, {shape: =else_shape}], outputs: [other], when: =adds}
      - {op: Identity, inputs: [b], outputs: [other], when: =_passes and not adds}
      - {op: Loop, inputs: [0, null, b], outputs: [other], when: =not _passes, args: *idle}
      - {op: Constant, args: {value: {values: 2, dtype: float32}}, outputs: [two], when: =labelled}
    outputs: {other: {shape: =else_shape if type == dtype else null}, two: *label}
outputs: =1 + labelled
accuracy: moved
cases:
  - name: takes-the-else-branch
    opsets: [13]
    dtypes: [float32]
    args:
      cond: false
      a: [2, 3]
      b: [5, 7]
      then_branch: {nodes: [{op: Mul, inputs: [a, b], outputs: [product]}], outputs: {product: {}}}
      else_branch: {nodes: [{op: Sub, inputs: [a, b], outputs: [gap]}], outputs: {gap: {}}}
    expect: {outputs: [[-3, -4]]}
