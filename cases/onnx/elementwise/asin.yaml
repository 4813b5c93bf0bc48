op: Asin
newest: 22
params:
  shape: =dims(0, 4, empty=true)
  # Outside the domain the result is NaN.
  in_domain: =one_of(true, true, true, false)
args:
  input:
    shape: =shape
    range: =[-1, 1 + 1e-9] if in_domain else null
accuracy: relative
cases:
  - name: landmarks
    opsets: [22]
    dtypes: [float32, float64]
    args: {input: [0, 0.5, -1, 2]}
    expect: {output: [0, 0.5235987755982988, -1.5707963267948966, .nan]}
