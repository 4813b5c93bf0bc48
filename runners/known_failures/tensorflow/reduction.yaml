- format: tensorflow
  op: ArgMax
  outcome: [error, mismatch]
  message: Expected dimension in the range|wrong shape|Reduction axis \d+ is empty|elements are off
  when: =Tidx == "int16"
  reason: >-
    The dimension may be an int16. The kernel reads four bytes all the same, and so finds an axis
    that depends on the neighbouring memory.

- format: tensorflow
  op: [ArgMax, ArgMin]
  dtypes: [float16, bfloat16, float32, float64]
  outcome: mismatch
  message: ': [123] of \d+ elements are off'
  when: =profile == "special"
  reason: >-
    The largest finite number is less than infinity. The kernel starts from that number, so ArgMin
    of [inf, 3.4028235e38] is 0.
