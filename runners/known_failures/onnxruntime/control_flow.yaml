- op: Loop
  outcome: mismatch
  when: =cond == null and last_step + 1 < M
  reason: >-
    With a trip count and no `cond` input, the body's condition is "ignored" and the loop runs
    M times. ONNX Runtime stops when it turns false.

- op: Loop
  dtypes: [string]
  outcome: mismatch
  message: "output v_final_and_scan_outputs_1: .* got '', expected"
  when: =scans
  reason: A scan output joins the values of all steps. ONNX Runtime returns empty strings for some.
