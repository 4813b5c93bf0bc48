op: AffineGrid
newest: 20
params:
  size: =one_of(dims(4, 4), dims(5, 5), [0, 1] + dims(2, 2))
  _rank: =len(size) - 2
  # A lone pixel's centre cannot be at both -1 and 1.
  align_corners: =one_of(null, 0) if 1 in size[2:] else one_of(null, 0, 1, 1)
args:
  theta: {shape: "=[size[0], _rank, _rank + 1]"}
accuracy: stated
cases:
  - name: between-the-edges   # x is -0.5 and 0.5, y is 0
    dtypes: [float32, float64]
    args: {theta: [[[2, 5, 0.1], [-4, 7, 0]]], size: [1, 3, 1, 2]}
    expect: {grid: [[[[-0.9, 2], [1.1, -2]]]]}
