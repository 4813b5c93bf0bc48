op: Loop
newest: 25
cell: v_initial
params:
  shape: =dims(0, 3, empty=true)
  M: =maybe(integer(-1, 5))
  cond: =one_of(true, true, false) if M == null else one_of(null, true, true, false)
  # The body's condition is a table by step, which needs no op that old opsets lack.
  last_step: =integer(0, 4)
  # The op that makes the next state. Concat and SequenceInsert make it grow.
  update: >-
    =pick([null] + [name for name in ["Add", "Concat", "SequenceInsert"]
    if accepts(name) and (shape or name != "Concat")])
  scans: =one_of(false, true) if type == dtype and update != "Concat" else false
  counts: =one_of(false, true)
captures:
  operand: {shape: =shape, dtype: =dtype, when: =update}
args:
  v_initial: [{shape: =shape}]
  body:
    inputs:
      step: {dtype: int64, shape: []}
      going: {dtype: bool, shape: []}
      state: &state {shape: =shape if type == dtype and update != "Concat" else null}
    nodes:
      - op: Gather
        inputs: [{values: "=[n < last_step for n in range(max(M or 0, last_step) + 1)]", dtype: bool},
                 step]
        outputs: [goes_on]
      - {op: =update, inputs: [state, operand], args: {axis: 0, when: =update == "Concat"},
         outputs: [next], when: =update}
      - {op: Identity, inputs: [state], outputs: [seen], when: =scans}
      - {op: Identity, inputs: [step], outputs: [number], when: =counts}
    outputs:
      goes_on: {dtype: bool, shape: []}
      next: {<<: *state, when: =update}
      state: {<<: *state, when: =not update}
      seen: {<<: *state, when: =scans}
      number: {dtype: int64, shape: [], when: =counts}
outputs: =1 + scans + counts
accuracy: moved
cases:
  - name: stops-on-its-condition
    opsets: [13]
    dtypes: [float32]
    params: {shape: [1], M: 4, cond: true, last_step: 1, update: Add, scans: true, counts: true}
    args: {v_initial: [{values: [1]}], operand: [10]}
    expect: {v_final_and_scan_outputs: [[21], [[1], [11]], [0, 1]]}
  - name: without-state
    opsets: [11, 16, 25]
    dtypes: [int64]
    args:
      M: 3
      cond: true
      body:
        inputs: {step: {shape: []}, going: {dtype: bool, shape: []}}
        nodes: [{op: Mul, inputs: [step, step], outputs: [square]}]
        outputs: {going: {dtype: bool, shape: []}, square: {shape: []}}
    expect: {v_final_and_scan_outputs: [[0, 1, 4]]}
