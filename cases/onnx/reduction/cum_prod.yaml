op: CumProd
newest: 26
params:
  shape: =dims(1, 4, empty=true)
  axis: =axis_of(shape)
  exclusive: =one_of(null, 0, 1)
  reverse: =one_of(null, 0, 1)
  # On the profiles alone, long products leave the type.
  near_one: =kind(dtype) == "float" and one_of(false, true)
args:
  x: {shape: =shape, range: "=[0.9, 1.1] if near_one else null"}
accuracy: stated
cases:
  - name: exclusive-past-a-zero
    opsets: [26]
    dtypes: [float32, int32]
    args: {x: [2, -3, 0, 5], axis: 0, exclusive: 1}
    expect: {y: [1, 2, -6, 0]}
