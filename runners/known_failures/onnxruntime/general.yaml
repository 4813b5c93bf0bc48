- dtypes: [float16]
  outcome: error
  when: =opset < 6
  message: "Mismatched attribute type in 'InsertedPrecisionFreeCast_\\w+ : to'"
  reason: >-
    The model is valid. ONNX Runtime wraps float16 nodes in Casts of its own with an integer
    `to`, which is text before opset 6, and then refuses its own graph.

- outcome: error
  message: Element type mismatch between tensor proto and ortvalue_initializer
  when: =(to if op in ["Cast", "CastLike", "QuantizeLinear"] else dtype) in ["int2", "uint2", "float8e8m0"]
  reason: The model is valid. Folding constants into a tensor of these types fails inside ONNX Runtime.
