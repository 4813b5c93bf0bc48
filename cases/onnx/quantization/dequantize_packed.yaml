op: DequantizePacked
newest: 29
params:
  _blocks: {    # the elements and the bytes of one block
    q4_0: [32, 18], q4_1: [32, 20], q5_0: [32, 22], q5_1: [32, 24], q8_0: [32, 34], q8_1: [32, 36],
    q2_k: [256, 84], q3_k: [256, 110], q4_k: [256, 144], q5_k: [256, 176], q6_k: [256, 210],
    q8_k: [256, 292], iq2_xxs: [256, 66], iq2_xs: [256, 74], iq3_xxs: [256, 98], iq1_s: [256, 50],
    iq4_nl: [32, 18], iq3_s: [256, 110], iq2_s: [256, 82], iq4_xs: [256, 136], iq1_m: [256, 56],
    tq1_0: [256, 54], tq2_0: [256, 66], mxfp4: [32, 17], nvfp4: [64, 36], q1_0: [128, 18],
    q2_0: [64, 18]}
  format: =pick(["gguf:" + name for name in _blocks])
  _block: =_blocks[format[5:]]
  rows: =dims(0, 2, empty=true, cap=5)
  blocks: =size(0, cap=max(128 // max(product(rows), 1), 1))      # in each row
  output_dtype: =maybe(dtype) if dtype == "float32" else dtype
  # Every byte pattern has a meaning. Edge bytes make scales of 0, infinity and NaN.
  payload: =one_of("random", "random", "edges")
args:
  x:
    shape: =[product(rows) * blocks * _block[1]]
    among: =range(256) if payload == "random" else [0, 1, 0x3c, 0x7b, 0x7c, 0x7f, 0x80, 0xfc, 0xff]
  shape: =rows + [blocks * _block[0]]
accuracy: exact      # the text fixes every rounding
cases:
  - name: every-format
    dtypes: [float32]
    params: {rows: [2], blocks: 3, payload: random}
    matrix:
      format: [gguf:q4_0, gguf:q4_1, gguf:q5_0, gguf:q5_1, gguf:q8_0, gguf:q8_1, gguf:q2_k,
               gguf:q3_k, gguf:q4_k, gguf:q5_k, gguf:q6_k, gguf:q8_k, gguf:iq2_xxs, gguf:iq2_xs,
               gguf:iq3_xxs, gguf:iq1_s, gguf:iq4_nl, gguf:iq3_s, gguf:iq2_s, gguf:iq4_xs,
               gguf:iq1_m, gguf:tq1_0, gguf:tq2_0, gguf:mxfp4, gguf:nvfp4, gguf:q1_0, gguf:q2_0]
  - name: low-nibbles-first      # the scale 0x4000 is 2
    dtypes: [float32]
    args: {x: [0, 0x40, 0xf0, 0x79, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88, 0x88,
               0x88, 0x88, 0x88, 0x88], format: "gguf:q4_0", shape: [32]}
    expect: {y: "=[-16, 2] + [0] * 14 + [14, -2] + [0] * 14"}
