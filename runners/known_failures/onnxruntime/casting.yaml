- op: Cast
  outcome: error
  message: Attribute saturate is only used for cast to float 8 types
  when: =saturate == 0 and to[:6] != "float8"
  reason: >-
    `saturate` "only applies for float 8 conversion", so beside other types it has no effect.
    ONNX Runtime refuses the model.

- op: Cast
  outcome: error
  message: Attribute round_mode is only used for cast to float8e8m0
  when: =round_mode and to != "float8e8m0"
  reason: >-
    `round_mode` "only applies to casting to float8e8m0", so beside other types it has no effect.
    ONNX Runtime refuses the model.

- op: Cast
  versions: 19..23
  outcome: mismatch
  message: got -?(240|57344)\.0, expected nan
  when: =to in ["float8e4m3fnuz", "float8e5m2fnuz"] and saturate != 0
  reason: >-
    Up to version 23 the table sends an infinity to NaN in the FNUZ types, even when saturating.
    ONNX Runtime returns the largest finite value, as version 24 does.

- op: Cast
  outcome: error
  message: Element type mismatch between tensor proto and ortvalue_initializer
  when: =operands in ["all_constant", "first_constant"] and to in ["int2", "uint2", "float8e8m0"]
  reason: The model is valid. Folding a Cast of a constant to these types fails inside ONNX Runtime.
