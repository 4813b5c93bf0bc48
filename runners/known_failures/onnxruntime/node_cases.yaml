- format: onnx
  op: StringNormalizer
  case:
    - test_strnormalizer_export_monday_casesensintive_lower
    - test_strnormalizer_export_monday_casesensintive_upper
    - test_strnormalizer_export_monday_empty_output
    - test_strnormalizer_export_monday_insensintive_upper_twodim
  outcome: error
  message: Failed to construct locale with name:en_US
  reason: >-
    The default locale is "en_US or platform specific equivalent". On a machine that lacks
    en_US.UTF-8, ONNX Runtime takes no other and refuses the model.
