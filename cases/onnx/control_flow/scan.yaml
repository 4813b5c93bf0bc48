op: Scan
newest: 25
cell: initial_state_and_scan_inputs
params:
  # Of the first scan input. Version 8 has a batch axis, and scans the axis after it.
  # Empty ones are rare, as they kill some runtimes and a restart is slow.
  shape: >-
    =[size(cap=4)] + dims(1, 3, empty=true, cap=17) if version == 8
    else dims(1, 4, empty=true, cap=65) if integer(0, 7) == 7 else dims(1, 4, cap=65)
  num_scan_inputs: =pick([1, 2])
  states: =one_of(1, 1, 0)
  scans: =pick([1, 2, 0] if states else [1, 2])
  scan_input_axes: =maybe([axis_of(shape, negative=version >= 11) for _ in range(num_scan_inputs)])
  scan_output_axes: >-
    =maybe([axis_of(shape, negative=version >= 11) for _ in range(scans)]) if scans else null
  scan_input_directions: =maybe([one_of(0, 1) for _ in range(num_scan_inputs)])
  scan_output_directions: =maybe([one_of(0, 1) for _ in range(scans)]) if scans else null
  _batch: =shape[:1] if version == 8 else []
  _axes: =[axis % len(shape) for axis in scan_input_axes or [len(_batch)]]
  steps: =shape[_axes[0]]
  _element: =without(shape, _axes[0])[len(_batch):]
  # The text does not say where a backward scan of a shorter sequence starts.
  sequence_lens: >-
    =maybe([integer(0, steps) for _ in range(shape[0])])
    if 1 not in (scan_input_directions or []) else null
  # A bound that is carried through many steps proves nothing.
  computes: =one_of(false, true) if accepts("Add") and steps <= 9 else false
  _last: ="second" if num_scan_inputs == 2 else "first"
renamed: {scan_input_directions: directions}
captures:
  weight: {shape: =_element, when: =computes and scans == 2}
args:
  initial_state_and_scan_inputs:
    - {shape: =_batch + _element, when: =states}
    - {shape: =shape}
    - shape: =shape if _batch else _element[:_axes[-1]] + [steps] + _element[_axes[-1]:]
      when: =num_scan_inputs == 2
  body:
    inputs:
      state: {shape: =_element, when: =states}
      first: {shape: =_element}
      second: {shape: =_element, when: =num_scan_inputs == 2}
    nodes:
      - {op: Add, inputs: [state, =_last], outputs: [next], when: =states and computes}
      - {op: Identity, inputs: [=_last], outputs: [next], when: =states and not computes}
      - {op: Identity, inputs: [first], outputs: [copy], when: =scans}
      - op: ="Mul" if computes else "Identity"
        inputs: =["state" if states else _last] + ["weight"] * computes
        outputs: [seen]
        when: =scans == 2
    outputs:
      next: {shape: =_element, when: =states}
      copy: {shape: =_element, when: =scans}
      seen: {shape: =_element, when: =scans == 2}
outputs: =states + scans
accuracy: moved
cases:
  - name: sums-columns-from-the-right
    opsets: [11]
    dtypes: [float32]
    args:
      initial_state_and_scan_inputs: [{values: [0, 100]}, {values: [[1, 2, 3], [4, 5, 6]]}]
      num_scan_inputs: 1
      scan_input_axes: [-1]
      scan_input_directions: [1]
      scan_output_axes: [1]
      scan_output_directions: [1]
      body:
        inputs: {sum: {}, column: {}}
        nodes: [{op: Add, inputs: [sum, column], outputs: [next]},
                {op: Neg, inputs: [next], outputs: [out]}]
        outputs: {next: {}, out: {}}
    expect: {final_state_and_scan_outputs: [[6, 115], [[-6, -5, -3], [-115, -111, -106]]]}
  - name: rows-of-their-own-lengths
    opsets: [8]
    dtypes: [float32]
    args:
      sequence_lens: [1, 3]
      initial_state_and_scan_inputs: [{values: [0, 100]}, {values: [[1, 2, 3], [4, 5, 6]]}]
      num_scan_inputs: 1
      body: {inputs: {sum: {}, x: {}}, nodes: [{op: Add, inputs: [sum, x], outputs: [next]}],
             outputs: {next: {}}}
    expect: {final_state_and_scan_outputs: [[1, 115]]}
