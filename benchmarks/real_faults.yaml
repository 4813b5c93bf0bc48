# Faults that were found without this harness, as rules that tell their failures from others.
- {reason: Integer (1/x)*z skips the truncation, runtime: &ort {onnxruntime: ">=1.32"},
   graph: reciprocal_times, dtypes: int32, message: elements are off, when: =miss == null}
- {reason: (1/x)*z drops the rank of the 1, runtime: *ort,
   graph: reciprocal_times, message: wrong shape, when: =miss == "rank"}
- {reason: A look-alike is fused as a layer norm, runtime: *ort,
   graph: layer_norm, message: elements are off, when: =miss == "keepdims"}
- {reason: MaxPool pads SAME for the undilated kernel, runtime: *ort, op: MaxPool, outcome: mismatch,
   when: "=auto_pad in ['SAME_UPPER', 'SAME_LOWER'] and max(dilations or [1]) > 1"}
- {reason: An int64 Pow loses bits past 2^53, runtime: *ort,
   op: Pow, dtypes: int64, message: &past-a-double 'got -?\d{16,19}, expected -?\d{16,19},'}
- {reason: An int64 ReduceSum loses bits past 2^53, runtime: *ort,
   op: ReduceSum, dtypes: int64, message: *past-a-double}
- {reason: Resize to the same size ignores the roi, runtime: *ort, op: Resize, message: elements are off,
   when: "=coordinate_transformation_mode == 'tf_crop_and_resize' and any([m == shape[axis] and m > 1 and
     [start, end] != [0, 1] for axis, m, start, end in zip(axes or range(len(shape)), sizes, roi, roi[len(sizes):])])"}
- {reason: Unique of empty slices aborts, runtime: *ort,
   op: Unique, outcome: crash, when: "=axis != null and 0 in without(shape, axis)"}

- {reason: Abs cuts int64 to 32 bits, runtime: &openvino {openvino: ">=2026.5"},
   op: Abs, dtypes: int64, message: 'got -?\d{1,10}, expected \d{11,},'}
- {reason: An int32 Div is rounded as a float32, runtime: *openvino,
   op: Div, dtypes: int32, message: 'got (-?\d{5})\d{3,5}, expected \1\d{3,5},'}
- {reason: Exp of NaN is a number, runtime: *openvino, op: Exp, dtypes: float32, message: expected nan}
- {reason: A float64 Add or Sub is computed in float32, runtime: *openvino,
   op: [Add, Sub], dtypes: float64, message: elements are off, when: "=profile in ['ordinary', 'cancelling']"}
- {reason: Gather reads empty constant indices as 0, runtime: *openvino, op: Gather, message: wrong shape,
   when: "=0 in indices_shape and operands in ['initializers', 'constant_nodes', 'all_constant']"}
- {reason: Gather crashes on empty fed indices, runtime: *openvino, op: Gather, outcome: crash,
   when: "=0 in indices_shape and operands in ['fed', 'first_constant']"}
- {reason: Gelu of infinity is NaN, runtime: *openvino, op: Gelu, message: 'got nan, expected inf'}
- {reason: LSTM with symbolic sizes ignores sequence_lens, runtime: *openvino, op: LSTM,
   message: elements are off, when: "=symbolic and 'sequence_lens' in given and not layout and shape[0] > 1"}
- {reason: A look-alike is fused as an MVN, runtime: *openvino,
   graph: layer_norm, message: elements are off, when: =miss == "keepdims"}
