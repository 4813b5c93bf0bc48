op: Shape
newest: 25
params:
  shape: =dims(0, 5, empty=true)
  _rank: =len(shape)
  start: =maybe(one_of(integer(-_rank, _rank), integer(-8, 8)))
  end: =maybe(one_of(integer(-_rank, _rank), integer(-8, 8), one_of(_rank, greatest("int64"))))
args:
  data: {shape: =shape}
accuracy: exact
cases:
  - name: start-is-clamped
    opsets: [15]
    dtypes: [float32]
    args: {data: {shape: [2, 3, 4], values: 0}, start: -9, end: -1}
    expect: {shape: [2, 3]}
