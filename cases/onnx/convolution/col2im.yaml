op: Col2Im
newest: 18
params:
  image_shape: =one_of(dims(2, 2), dims(2, 4, cap=17))
  _rank: =len(image_shape)
  _spare: =max(1, 4096 // product(image_shape))
  batch: =size(0, cap=min(_spare, 3))
  channels: =size(cap=_spare // 4)
  pads: =maybe([integer(0, 2) for _ in image_shape * 2])
  _room: =[n + sum((pads or [])[i::_rank]) for i, n in enumerate(image_shape)]
  # There is no sum of texts or of truth values, so their blocks tile the image.
  _tiles: =kind(dtype) in ["bool", "string"]
  block_shape: =[divisor_of(room) if _tiles else integer(1, room, cap=8 // _rank) for room in _room]
  dilations: >-
    =maybe([integer(1, 1 if _tiles else dilation_limit(r, k), cap=3)
    for r, k in zip(_room, block_shape)])
  strides: =block_shape if _tiles else maybe([integer(1, 3) for _ in image_shape])
  _blocks: >-
    =[(room - (k - 1) * d - 1) // s + 1
    for room, k, d, s in zip(_room, block_shape, dilations or [1] * _rank, strides or [1] * _rank)]
args:
  input: {shape: "=[batch, channels * product(block_shape), product(_blocks)]"}
accuracy: sum
cases:
  - name: overlaps-add-up
    dtypes: [float32, int32]
    args: {input: [[[1, 2, 3], [10, 20, 30]]], image_shape: [1, 3], block_shape: [1, 2],
           pads: [0, 1, 0, 0]}
    expect: {output: [[[[12, 23, 30]]]]}
