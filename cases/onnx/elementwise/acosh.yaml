op: Acosh
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  # Outside the domain the result is NaN.
  in_domain: =one_of(true, true, true, false)
args:
  input:
    shape: =shape
    range: =[1, inf] if in_domain else null
accuracy: relative
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {input: [1, 1.25, .inf, 0]}
    expect: {output: [0, 0.6931471805599453, .inf, .nan]}
