op: EyeLike
newest: 22
params:
  shape: =dims(2, 2, empty=true)
  k: =maybe(one_of(integer(-2, 2), integer(-shape[0] - 1, shape[1] + 1)))
  output_dtype: =maybe(pick(dtypes_of("output")))
args:
  input: {shape: =shape}
  dtype: =output_dtype
accuracy: exact
cases:
  - name: lower-diagonal
    opsets: [9, 22]
    dtypes: [float32]
    args: {input: [[5, 5], [5, 5], [5, 5]], k: -1, dtype: int32}
    expect: {output: [[0, 0], [1, 0], [0, 1]]}
