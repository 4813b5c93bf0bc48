- op: MaxPool
  outcome: [mismatch, error]
  when: =auto_pad in ["SAME_UPPER", "SAME_LOWER"] and max(dilations or [1]) > 1
  reason: >-
    SAME padding must give ceil(size / stride) windows of the dilated kernel. ONNX Runtime pads
    for the undilated one, so windows are shifted or missing.

- op: MaxPool
  outcome: mismatch
  message: got -(3\.40282\d+e\+38|1\.79769\d+e\+308|65504\.0), expected -inf
  reason: The maximum of a window that holds only -inf is -inf. ONNX Runtime returns the least finite value.
