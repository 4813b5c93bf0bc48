op: Trilu
newest: 14
params:
  shape: =dims(2, 4, empty=true)
  upper: =one_of(null, 0, 1)
  k: =maybe(one_of(integer(-2, 2), integer(-shape[-2], shape[-1]), integer(-shape[-2] - 2, shape[-1] + 2),
    one_of(0, 2 ** 32 + 1, least("int64"), greatest("int64"))))
args:
  input: {shape: =shape}
accuracy: moved
cases:
  - name: below-the-diagonal
    opsets: [14]
    dtypes: [float32]
    args: {input: [[1, .nan, 3], [4, 5, .inf], [7, 8, 9]], k: -1, upper: 0}
    expect: {output: [[0, 0, 0], [4, 0, 0], [7, 8, 0]]}
