op: Tile
newest: 13
params:
  shape: =dims(0 if version > 1 else 1, 4, empty=true)
  repeats: =[one_of(1, size(0, cap=growth_cap(shape, len(shape)))) for _ in shape]
  # Version 1 makes "repeated copies" of the whole input along one axis.
  tiles: =size(cap=min(growth_cap(shape, 1), 65))
  axis: =axis_of(shape, negative=false)
args:
  input: {shape: =shape}
accuracy: moved
cases:
  - name: whole-copies
    opsets: [6, 13]
    dtypes: [float32]
    args: {input: [[1, 2]], repeats: [2, 2]}
    expect: {output: [[1, 2, 1, 2], [1, 2, 1, 2]]}
  - name: along-one-axis
    opsets: [1]
    dtypes: [float32]
    args: {input: [[1, 2], [3, 4]], tiles: 2, axis: 1}
    expect: {output: [[1, 2, 1, 2], [3, 4, 3, 4]]}
