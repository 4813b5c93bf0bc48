op: Unsqueeze
newest: 25
params:
  shape: =dims(0, 4, empty=true)
  added: =one_of(1, 1, 2, 2, 3, 4, 0 if version >= 13 else 1)
  axes: =axes_of(shape + [1] * added, negative=version >= 11, least=added, most=added)
args:
  data: {shape: =shape}
accuracy: moved
cases:
  - name: axes-count-in-the-output
    opsets: [1, 11, 13]
    dtypes: [float32]
    args: {data: [[1, 2], [3, 4]], axes: [2, 0]}
    expect: {expanded: [[[[1, 2]], [[3, 4]]]]}
