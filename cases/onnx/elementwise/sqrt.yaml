op: Sqrt
newest: 13
params:
  shape: =dims(0, 4, empty=true)
  # Outside the domain the result is NaN.
  in_domain: =one_of(true, true, true, false)
args:
  X:
    shape: =shape
    range: =[0, inf] if in_domain else null
  consumed_inputs: =one_of(null, [0])
accuracy: relative
cases:
  - name: landmarks
    opsets: [13]
    dtypes: [float32, float64]
    args: {X: [0, 2.25, .inf, -1]}
    expect: {Y: [0, 1.5, .inf, .nan]}
