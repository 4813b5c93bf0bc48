op: Multinomial
newest: 22
types: {to: output}
params:
  # Many samples of few rows, or few of many, so that a wrong distribution shows.
  shape: =[one_of(size(0, cap=9), size(cap=9), 2048), size(cap=65)]
  sample_size: =one_of(null, size(cap=9)) if shape[0] > 9 else one_of(4096, 10001, null, size())
  # A class with a logit of -inf is never drawn. The text is silent on a row of nothing else.
  logits: =one_of("any", "any", "masked")
  _masked: =[[-inf if (row + n) % 3 == 1 and n else n % 4 / 2 for n in range(shape[1])]
    for row in range(3)] if logits == "masked" else null
  seed: =one_of(null, 0.0, real(-1000, 1000))
  states_dtype: =one_of(false, true) if to == "int32" else true
args:
  input: '=tensor(shape=shape, values=[_masked[row % 3] for row in range(shape[0])]) if _masked
    else tensor(shape=shape, finite=true)'
  dtype: =to if states_dtype else null
accuracy: exact
cases:
  - name: one-possible-class
    dtypes: [float32]
    args: {input: [[-.inf, -5, -.inf], [-.inf, -.inf, 0]], sample_size: 2}
    expect: {output: [[1, 1], [2, 2]]}
