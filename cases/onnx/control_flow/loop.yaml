op: Loop
newest: 25
cell: v_initial
params:
  shape: =dims(0, 3, empty=true)
  M: =maybe(integer(0, 4))
  cond: =one_of(true, true, false) if M == null else one_of(null, true, true, false)
  # The body's condition is a table by step, which needs no op that old opsets lack.
  last_step: =integer(0, 4)
  computes: =one_of(false, true) if accepts("Add") else false
  scans: =one_of(false, true) if type == dtype and accepts("Identity") else false
captures:
  addend: {shape: =shape, when: =computes}
args:
  v_initial: [{shape: =shape}]
  body:
    inputs:
      step: {dtype: int64, shape: []}
      going: {dtype: bool, shape: []}
      state: &state {shape: =shape if type == dtype else null}
    nodes:
      - op: Gather
        inputs: [{values: "=[n < last_step for n in range(max(M or 0, last_step) + 1)]", dtype: bool}, step]
        outputs: [goes_on]
      - {op: Add, inputs: [state, addend], outputs: [total], when: =computes}
      - {op: Identity, inputs: [state], outputs: [seen], when: =scans}
    outputs:
      goes_on: {dtype: bool, shape: []}
      total: {<<: *state, when: =computes}
      state: {<<: *state, when: =not computes}
      seen: {<<: *state, when: =scans}
outputs: =1 + scans
accuracy: moved
cases:
  - name: stops-on-its-condition
    opsets: [13]
    dtypes: [float32]
    params: {shape: [1], M: 4, cond: true, last_step: 1, computes: true, scans: true}
    args: {v_initial: [{values: [1]}], addend: [10]}
    expect: {v_final_and_scan_outputs: [[21], [[1], [11]]]}
