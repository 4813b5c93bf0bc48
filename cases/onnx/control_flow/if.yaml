op: If
newest: 25
cell: outputs
params:
  shape: =dims(0, 3, empty=true)
  cond: =one_of(true, false)
  cond_shape: =one_of([], [1])
  else_shape: =[one_of(n, n + 1) for n in shape] if version >= 11 else shape
  # An inner Loop of no steps can pass on the types that Identity cannot.
  _passes: =accepts("Identity")
  computes: =one_of(false, true) if accepts("Mul") and shape == else_shape else false
captures:
  a: {shape: =shape}
  b: {shape: =else_shape}
args:
  cond: {values: =cond, shape: =cond_shape}
  then_branch:
    nodes:
      - {op: Mul, inputs: [a, b], outputs: [chosen], when: =computes}
      - {op: Identity, inputs: [a], outputs: [chosen], when: =_passes and not computes}
      - {op: Loop, inputs: [0, null, a], outputs: [chosen], when: =not _passes, args: &idle {body: {
          inputs: {step: {dtype: int64, shape: []}, go: {dtype: bool, shape: []}, kept: {}},
          nodes: [], outputs: {go: {dtype: bool, shape: []}, kept: {}}}}}
    outputs: {chosen: {shape: =shape if type == dtype else null}}
  else_branch:
    nodes:
      - {op: Identity, inputs: [b], outputs: [other], when: =_passes}
      - {op: Loop, inputs: [0, null, b], outputs: [other], when: =not _passes, args: *idle}
    outputs: {other: {shape: =else_shape if type == dtype else null}}
accuracy: moved
