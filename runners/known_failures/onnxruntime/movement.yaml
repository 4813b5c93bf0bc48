- op: Gather
  dtypes: [string]
  outcome: mismatch
  message: got '', expected
  when: =product(shape[(axis or 0) % len(shape) + 1:]) > 1
  reason: >-
    Each index selects a whole slice. ONNX Runtime copies the first string of the slice and
    leaves the rest empty.
