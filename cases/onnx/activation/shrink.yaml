op: Shrink
newest: 9
params:
  shape: =dims(0, 4, empty=true)
  # Below zero the two conditions would overlap.
  lambd: =maybe(one_of(1.0, 0.0, 1.5, real(0, 3)))
  # Integers get a bias that their type holds: nothing says how another is rounded.
  bias: =maybe(one_of(1.5, 0.0, real(-2, 2))) if kind(dtype) == "float"
    else maybe(one_of(1.0, 0.0, 3.0, -2.0 if least(dtype) else 2.0))
args:
  input: {shape: =shape}
accuracy: stated
cases:
  - name: thresholds-are-excluded
    opsets: [9]
    dtypes: [float32, int8]
    args: {input: [-3, -2, 0, 2, 3], lambd: 2.0, bias: 1.0}
    expect: {output: [-2, 0, 0, 0, 2]}
  - name: beyond-float64
    opsets: [9]
    dtypes: [int64]
    args: {input: [9007199254740995], bias: 2.0}
    expect: {output: [9007199254740993]}
