- op: BiasAdd
  outcome: error
  message: Incompatible shapes|Unable to broadcast
  when: =data_format == "NCHW" and operands == "first_constant"
  reason: &last-axis >-
    In NCHW the bias runs along axis 1. Where the value is a constant with nothing but zeros, the
    graph optimizer broadcasts the bias along the last axis instead.

- op: BiasAdd
  outcome: mismatch
  message: elements are off
  when: >-
    =data_format == "NCHW" and operands == "first_constant" and shape[1] == shape[-1]
    and profile in ["magic", "sparse"]
  reason: *last-axis
