op: Log
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  # Outside the domain the result is NaN.
  in_domain: =one_of(true, true, true, false)
args:
  input:
    shape: =shape
    range: =[0, inf] if in_domain else null
  consumed_inputs: =one_of(null, [0])
accuracy: conditioned
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {input: [1, 2, 0, .inf, -1]}
    expect: {output: [0, 0.6931471805599453, -.inf, .inf, .nan]}
