op: Bernoulli
newest: 22
types: {to: output}
params:
  # Most are large, so that a wrong distribution shows.
  shape: =one_of(dims(0, 4, empty=true), factors(16384), factors(20007), factors(30000))
  chances: =one_of("any", "any", "few", "certain")
  _among: =[0, 0.03125, 0.5, 0.75, 1] if chances == "few" else [0, 1] if chances == "certain" else null
  seed: =one_of(null, 0.0, real(-1000, 1000))
  states_dtype: =one_of(false, true) if to == dtype else true
args:
  input: {shape: =shape, range: [0, 1], among: =_among}
  dtype: =to if states_dtype else null
accuracy: exact
cases:
  - name: input-is-the-chance-of-one
    dtypes: [float32]
    args: {input: [0, 1, 1]}
    expect: {output: [0, 1, 1]}
