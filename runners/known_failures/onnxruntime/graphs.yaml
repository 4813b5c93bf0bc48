- format: onnx
  graph: reciprocal_times
  dtypes: [int32]
  outcome: mismatch
  message: elements are off
  when: =miss == null
  reason: An integer 1 / x is truncated before it is multiplied. ONNX Runtime returns z / x.

- format: onnx
  graph: reciprocal_times
  outcome: mismatch
  message: wrong shape
  when: =miss == "rank"
  reason: The constant 1 takes part in broadcasting. ONNX Runtime drops it, and its axes with it.

- format: onnx
  graph: [layer_norm, rms_norm]
  outcome: mismatch
  message: elements are off
  when: =miss == "keepdims"
  reason: >-
    A mean without `keepdims` broadcasts along another axis. ONNX Runtime fuses the graph as if
    the axis were kept, and returns a true normalization.

- format: onnx
  graph: layer_norm
  outcome: mismatch
  message: elements are off
  when: =miss == "exponent" and biased
  reason: The spread is a mean of fourth powers. ONNX Runtime's fusion takes any Pow for a square.

- format: onnx
  graph: skip_layer_norm
  outcome: mismatch
  message: elements are off
  when: =miss == "axis"
  reason: >-
    LayerNormalization takes its statistics over all axes from `axis` on. Fused with the sum
    before it, ONNX Runtime takes them over the last axis only.

- format: onnx
  graph: matmul_batch_norm
  outcome: error
  message: Failed to find node output or a constant initializer producing output
  when: =miss == "exposed" and reshaped and not gemm
  reason: >-
    The Reshape between MatMul and BatchNormalization gives an output of the model. ONNX Runtime
    fuses across it, and then cannot find that output.

- format: onnx
  graph: transpose_matmul
  outcome: mismatch
  message: elements are off
  when: =miss == "vector" and side == "left" and perm[-2:] == [rank - 1, rank - 2]
  reason: >-
    A transposed matrix may be multiplied by a vector. Once ONNX Runtime has fused the Transpose
    into the MatMul, it returns other numbers.

- format: onnx
  graph: transpose_matmul
  dtypes: [float16]
  outcome: crash
  message: SIGSEGV
  when: =miss in ["vector", "rank"] and rank > 2 and perm[0] == 1
  reason: >-
    The operands of a MatMul may differ in rank. Where one has its batch axis transposed and the
    other is a constant of lower rank, ONNX Runtime's process dies.

- format: onnx
  graph: transpose_axis_op
  outcome: error
  message: running Gather node.*indices element out of data bounds
  when: =middle == "Pad" and opset >= 18
  reason: >-
    With `axes`, Pad has pads for those axes only. To push a Transpose through it, ONNX Runtime
    permutes them as if every axis had its own.

- format: onnx
  graph: gathers_to_split
  outcome: mismatch
  message: "output c: wrong shape"
  when: =miss == "wraps"
  reason: >-
    Gather takes each index of a Range by itself, negative or not. ONNX Runtime makes the Range's
    ends those of a Slice, where a range that reaches or crosses zero selects something else.

- format: onnx
  graph: clip_chain
  dtypes: [int32]
  outcome: error
  message: Unexpected data type for Clip 'min' input
  when: =first == "Relu" and second == "Clip"
  reason: Relu and Clip both take integers. ONNX Runtime raises while it fuses them.

- format: onnx
  graph: clip_quantize
  outcome: mismatch
  message: elements are off
  when: =miss == "negative" and clipper == "Relu"
  reason: >-
    With a negative scale it is the positive values that saturate at the least code. ONNX Runtime
    drops the Relu all the same, so negative values come through.

- format: onnx
  graph: quantize_twice
  outcome: mismatch
  message: elements are off
  when: =miss in ["scale", "zero_point"] and restored
  reason: >-
    Each QuantizeLinear rounds to its own grid. ONNX Runtime replaces two unlike pairs by one with
    a new scale and zero point, and returns values that lie on neither.

- format: onnx
  graph: quantized_product
  outcome: mismatch
  message: elements are off
  when: =miss == "axis"
  reason: >-
    The weights have a scale for each input channel, as `axis` says. ONNX Runtime's fused op does
    not apply them along that axis.

- format: onnx
  graph: quantized_product
  outcome: mismatch
  message: elements are off
  when: =miss == "bias_scale" and multiplier == "Gemm"
  reason: >-
    The bias is dequantized by its own scale. ONNX Runtime's fused Gemm takes that for the product
    of the other two.

- format: onnx
  graph: [quantized_elementwise, quantized_movement]
  outcome: error
  message: (?i)(x_scale|Scale and Zero-point) must be a scalar
  when: =miss == "per_axis"
  reason: >-
    A scale for each position of an axis is valid. ONNX Runtime fuses the graph into an op that
    takes one scale only, and then refuses it.

- format: onnx
  graph: random
  op: QuantizeLinear
  dtypes: int32
  outcome: error
  message: Type Error. Type \(tensor\(int32\)\) of output arg
  reason: >-
    QuantizeLinear takes int32. After an op that only moves int32 values, the optimizer makes a graph
    in which they are float32, and refuses it.
