# IR version 3, where initializers are also listed as graph inputs.
cases:
  - name: text-one-channel
    model: batch_normalization_one_channel.textproto
    args:
      X: {values: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    expect:
      Y: [[[[-2.8277204, -2.12079024, -1.4138602],
            [-0.7069301, 0, 0.7069301],
            [1.4138602, 2.12079024, 2.8277204]]]]
  - name: text-two-channels
    model: batch_normalization_two_channels.textproto
    args:
      X: {values: [-1, 0, 1, 2, 3, 4]}
    expect:
      Y: [[[[-0.999995, 0, 0.999995]], [[-0.22474074, 1, 2.2247407]]]]
