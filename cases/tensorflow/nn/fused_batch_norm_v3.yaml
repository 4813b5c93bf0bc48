op: FusedBatchNormV3
format: tensorflow
params:
  shape: =dims(4, 5)
  data_format: =one_of(null, "NHWC", "NCHW") if len(shape) == 4 else one_of("NDHWC", "NCDHW")
  is_training: =one_of(false, null, true)
  epsilon: =one_of(null, 1e-3, 0.1)
  exponential_avg_factor: =one_of(null, 0.25, 1.0)
  _channels: =[shape[1 if data_format in ["NCHW", "NCDHW"] else -1]]
require:
  - =len(shape) <= 5
args:
  x: {shape: =shape}
  scale: {shape: =_channels}
  offset: {shape: =_channels}
  mean: {shape: =_channels, range: [-127, 127]}
  variance: {shape: =_channels, range: [0, 2]}
# The reserve spaces are private to the kernel, as are the statistics in inference.
outputs: =["y"] if is_training == false else ["y", "batch_mean", "batch_variance"]
accuracy: normalization
cases:
  - name: training-returns-the-unbiased-variance
    dtypes: [float32]
    args: {x: [[[[1], [7]]]], scale: [2], offset: [1], mean: [0], variance: [0], epsilon: 7.0}
    expect: {y: [[[[-0.5], [2.5]]]], batch_mean: [4], batch_variance: [18]}
