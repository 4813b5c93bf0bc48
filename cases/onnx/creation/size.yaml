op: Size
newest: 25
params:
  shape: =dims(0, 5, empty=true)
args:
  data: {shape: =shape}
accuracy: exact
cases:
  - name: a-scalar-has-one-element
    opsets: [1, 25]
    dtypes: [float32]
    args: {data: 7}
    expect: {size: 1}
