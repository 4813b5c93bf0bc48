op: Conv2D
format: tensorflow
params:
  shape: =dims(4, 4)
  data_format: =one_of(null, "NHWC", "NCHW")
  _spatial: =[2, 3] if data_format == "NCHW" else [1, 2]
  _channels: =shape[1 if data_format == "NCHW" else 3]
  groups: =one_of(1, 1, divisor_of(_channels))
  maps_per_group: =size(cap=65 // groups)
  padding: =one_of("VALID", "SAME", "EXPLICIT")
  explicit_paddings: =[integer(0, 2) if i // 2 in _spatial else 0 for i in range(8)]
    if padding == "EXPLICIT" else null
  _room: =[inf if padding == "SAME" else n + sum((explicit_paddings or [])[2 * i:2 * i + 2])
    for i, n in enumerate(shape)]
  kernel_shape: =[integer(1, _room[i], cap=5) for i in _spatial]
  dilations: =maybe([integer(1, dilation_limit(_room[i], kernel_shape[i - _spatial[0]]), cap=3)
    if i in _spatial else 1 for i in range(4)])
  strides: =[integer(1, 3) if i in _spatial else 1 for i in range(4)]
  use_cudnn_on_gpu: =one_of(null, true, false)
require:
  - =_channels % groups == 0
args:
  input: {shape: =shape}
  filter: {shape: "=kernel_shape + [_channels // groups, groups * maps_per_group]"}
accuracy: sum
cases:
  - name: channels-first-with-padding
    dtypes: [float32]
    args: {input: [[[[1, 2, 3]]]], filter: [[[[1]], [[10]]]], data_format: NCHW, strides: [1, 1, 1, 2],
           padding: EXPLICIT, explicit_paddings: [0, 0, 0, 0, 0, 0, 1, 0]}
    expect: {output: [[[[10, 32]]]]}
