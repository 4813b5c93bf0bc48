- dtypes: [float16]
  outcome: error
  when: =opset < 6
  message: "Mismatched attribute type in 'InsertedPrecisionFreeCast_\\w+ : to'"
  reason: >-
    The model is valid. ONNX Runtime wraps float16 nodes in Casts of its own with an integer
    `to`, which is text before opset 6, and then refuses its own graph.
