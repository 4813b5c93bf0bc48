op: [BlackmanWindow, HammingWindow, HannWindow]
newest: 29
cell: output
params:
  periodic: =one_of(null, 0, 1)
  # A symmetric window of one element divides 0 by 0.
  size: =one_of(size(2), integer(2 if periodic == 0 else 1, 40), integer(2, 1024))
  by_default: =one_of(false, true) if dtype == "float32" else false
  # Large coefficients give an integer type more to hold than zeros.
  alpha: =one_of(null, 0.5, real(0.5, 1), real(40, 80)) if has("alpha") else null
  beta: =one_of(null, -0.25, real(0, alpha or 0.54)) if has("beta") else null
args:
  output_datatype: =null if by_default else dtype
accuracy: stated
cases:
  - name: symmetric
    ops: [BlackmanWindow]
    dtypes: [float32]
    args: {size: 5, periodic: 0}
    expect: {output: [0, 0.34, 1, 0.34, 0]}
  - name: periodic
    ops: [HannWindow]
    dtypes: [float32]
    args: {size: 6}
    expect: {output: [0, 0.25, 0.75, 1, 0.75, 0.25]}
  - name: forty-sixths
    ops: [HammingWindow]
    opsets: [17]
    dtypes: [float32]
    args: {size: 4}
    expect: {output: [0.08695652, 0.54347826, 1, 0.54347826]}
  - name: hundredths
    ops: [HammingWindow]
    opsets: [29]
    dtypes: [float32]
    args: {size: 4}
    expect: {output: [0.08, 0.54, 1, 0.54]}
