op: LogCumSumExp
newest: 29
params:
  shape: =dims(1, 4, empty=true)
  axis: =maybe(axis_of(shape))
args:
  X: {shape: =shape}
accuracy: stated
cases:
  - name: special-prefixes
    opsets: [29]
    dtypes: [float32]
    args: {X: [-.inf, -.inf, 0, 0, 1000, .inf, .inf, .nan, 1]}
    expect: {Y: [-.inf, -.inf, 0, 0.69314718, 1000, .inf, .inf, .nan, .nan]}
