- op: MatMul
  dtypes: [uint32, uint64]
  outcome: error
  message: Tensor type mismatch
  when: =shape[-1] == 0
  reason: A product over an empty axis is zero. ONNX Runtime raises while it fills an unsigned output.
