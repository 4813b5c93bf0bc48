op: STFT
newest: 17
cell: signal
params:
  # Batch, samples, and 1 for a real signal or 2 for a complex one.
  shape: =[size(0, cap=4), one_of(size(), integer(1, 200)), pick([1, 1, 2])]
  onesided: =one_of(null, 0, 1) if shape[2] == 1 else 0
  windowed: =one_of(true, false)
  frame_length: =maybe(size(1, shape[1]))
  length: =frame_length if frame_length else size(1, shape[1]) if windowed else shape[1]
  frame_step: =one_of(size(cap=9), integer(1, length + 2))
args:
  signal: {shape: =shape}
  window: {shape: "=[length]", when: =windowed}
accuracy: stated
cases:
  - name: drops-the-partial-frame
    dtypes: [float32, float64]
    args: {signal: [[[1], [2], [3], [4], [5]]], frame_step: 2, window: [1, 10]}
    expect: {output: [[[[21, 0], [-19, 0]], [[43, 0], [-37, 0]]]]}
  - name: one-complex-frame
    dtypes: [float32]
    args: {signal: [[[1, 2], [3, 5]]], frame_step: 1, frame_length: 2, onesided: 0}
    expect: {output: [[[[4, 7], [-2, -3]]]]}
