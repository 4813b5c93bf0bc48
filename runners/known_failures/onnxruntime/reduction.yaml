- op: ReduceSum
  dtypes: [int64]
  outcome: mismatch
  message: elements are off
  when: =profile in ["big", "wide", "special"]
  reason: An int64 sum that fits is exact. ONNX Runtime adds in float64, and loses bits past 2^53.
