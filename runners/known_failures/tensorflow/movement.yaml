- op: StridedSlice
  outcome: crash
  when: =Index == "int16"
  reason: >-
    The registry allows int16 for begin, end and strides. With constant ones, TensorFlow's graph
    optimizer aborts the process.
