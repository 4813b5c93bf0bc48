- format: tensorflow
  op: [If, StatelessIf]
  outcome: error
  message: left_branch_shape\.dimensions_size\(\) != right_branch_shape
  when: =work == "Pack"
  reason: >-
    The branches need agree only in their types. Results of different ranks fail an internal check.

- format: tensorflow
  op: [Case, StatelessCase]
  outcome: crash
  message: dynamic_shaped_ops\.cc
  when: =work == "Pack" and count > 1
  reason: The branches need agree only in their types. Results of different ranks abort the process.

- format: tensorflow
  op: [While, StatelessWhile]
  outcome: error
  message: Output shape of loop condition should be
  when: =test == "number"
  reason: A condition that is a number holds unless it is zero. XLA calls it invalid.

- format: tensorflow
  op: [While, StatelessWhile]
  outcome: error
  message: Input and output shapes of loop body do not match
  when: =update == "ConcatV2"
  reason: The body need keep only the types. XLA calls a loop whose state grows invalid.

- format: tensorflow
  op: EmptyTensorList
  outcome: mismatch
  message: wrong shape
  reason: The list is empty. Stacked, it has as many elements as it has room for.

- format: tensorflow
  op: TensorListPushBack
  outcome: mismatch
  message: wrong shape
  reason: The list gains an element. One made from a tensor keeps its length.

- format: tensorflow
  op: TensorListPushBack
  outcome: error
  message: Update dim size 1 greater than dynamic slice dimension
  when: =shape[0] == 0
  reason: The list gains an element. One made from a tensor of no rows fails an internal check.

- format: tensorflow
  op: TensorListPopBack
  outcome: mismatch
  message: 'output_handle: wrong shape'
  reason: The list loses its last element. Stacked, it has its old length.

- format: tensorflow
  op: TensorListSetItem
  outcome: mismatch
  message: wrong shape
  when: =resize_if_index_out_of_bounds and index >= shape[0]
  reason: With resize_if_index_out_of_bounds the list grows to hold the index. It keeps its length.

- format: tensorflow
  op: [Equal, NotEqual]
  case: sweep
  outcome: error
  message: Incompatible shapes
  when: =incompatible
  reason: &incompatible >-
    With incompatible_shape_error off, shapes that do not broadcast are unequal. XLA raises the
    error all the same.

- format: tensorflow
  op: NotEqual
  case: incompatible-shapes
  outcome: error
  message: Incompatible shapes
  reason: *incompatible

- format: tensorflow
  op: ApproximateEqual
  dtypes: [int8, int16, int32, int64, qint8, qint32]
  outcome: mismatch
  message: got False, expected True
  when: =tolerance == null or tolerance != floor(tolerance)
  reason: >-
    The result is abs(x - y) < tolerance. The tolerance is cut to an integer, so that by default
    even equal numbers differ.

- format: tensorflow
  op: ApproximateEqual
  dtypes: [uint8, uint16, uint32, uint64, quint8]
  outcome: error
  message: for abs operation
  reason: The op takes unsigned types, and XLA has a kernel for them. It builds an invalid abs.

- format: tensorflow
  op: [FloorDiv, TruncateDiv]
  case: whole-quotients
  outcome: mismatch
  message: got 0\.0, expected 1\.0
  when: =operands in ["initializers", "constant_nodes"]
  reason: 41 // 41 is 1. XLA multiplies by the reciprocal of a constant divisor, and gives 0.

- format: tensorflow
  op: FloorDiv
  case: sweep
  dtypes: [bfloat16, float32]
  outcome: mismatch
  message: got 0\.0, expected 1\.0|got 1\.0, expected 2\.0
  when: =other_shape != broadcast_shape(shape, other_shape)
  reason: >-
    A whole quotient is its own floor. XLA multiplies by the reciprocal of a broadcast divisor, and
    gives one less.

- format: tensorflow
  op: Softplus
  dtypes: [bfloat16]
  outcome: mismatch
  message: got (2\.[89]\d*|3\.0\d*), expected (2\.9|3\.[01])
  reason: log(exp(3) + 1) is 3.049. XLA returns x itself, which is three steps of the type too low.

- format: tensorflow
  op: DataFormatVecPermute
  outcome: error
  message: Invalid data format
  reason: >-
    The formats are any orders of the same 4 or 5 letters. XLA calls all but the usual ones invalid.

- format: tensorflow
  op: [ScatterNd, SplitV]
  outcome: error
  message: value must be either int32 or int64
  when: =Tindices == "int16" if op == "ScatterNd" else Tlen == "int8"
  reason: The registry allows a narrower type for the sizes. XLA calls it invalid.

- format: tensorflow
  op: [ScatterNd, TensorScatterSub]
  outcome: mismatch
  message: elements are off
  when: =depth == 0
  reason: >-
    A tuple of no indices addresses the whole tensor, and repeated updates add up. Only the last is
    kept.

- format: tensorflow
  op: GatherNd
  outcome: error
  message: Indices rank must be equal to output rank
  when: =bad_indices_policy == "IGNORE" and depth < len(shape)
  reason: >-
    With IGNORE a bad index gives a slice of zeros. XLA fails on slices, even if all indices are
    good.

- format: tensorflow
  op: GatherNd
  outcome: crash
  message: builder_ != nullptr
  when: =bad_indices_policy == "IGNORE" and depth == 0
  reason: A tuple of no indices takes the whole tensor. With IGNORE it aborts the process.

- format: tensorflow
  op: UnravelIndex
  outcome: error
  message: received empty tensor indices
  when: =shape == [0]
  reason: >-
    The op is documented as equivalent to NumPy's, where no indices give no coordinates. XLA refuses
    them.

- format: tensorflow
  op: Where
  outcome: error
  message: Concatenate expects at least one argument
  when: =shape == []
  reason: A scalar gives one row or none, of no coordinates. XLA fails an internal check.

- format: tensorflow
  op: [NonMaxSuppressionV3, NonMaxSuppressionV4]
  outcome: error
  message: limit index \(\d+\) must be less than or equal to dimension size
  when: =max_output_size > shape[0]
  reason: >-
    max_output_size is only an upper limit. One above the number of boxes fails an internal check.

- format: tensorflow
  op: [NonMaxSuppressionV3, NonMaxSuppressionV4]
  outcome: error
  message: floating point types of different precisions
  when: =T_threshold != dtype
  reason: The thresholds have a type of their own. XLA builds an invalid sum of the two types.

- format: tensorflow
  op: ResizeNearestNeighbor
  dtypes: [int32, int64]
  outcome: mismatch
  message: got -?\d{8,}, expected -?\d{8,}
  reason: Pixels are copied. Integers past 2^24 come back rounded to float32.

- format: tensorflow
  op: ResizeNearestNeighbor
  dtypes: [float16, bfloat16]
  outcome: mismatch
  message: elements are off
  when: =half_pixel_centers or (dtype == "bfloat16" and max(size) > 32)
  reason: >-
    Which pixel is nearest does not depend on the image's type. XLA computes positions in that type,
    and takes another pixel.

- format: tensorflow
  op: [DiagPart, MatrixDiagPart, MatrixDiagPartV2]
  outcome: mismatch
  message: got 0\.0, expected -0\.0
  reason: The diagonal is copied. A negative zero loses its sign.

- format: tensorflow
  op: SelfAdjointEigV2
  dtypes: [complex64, complex128]
  outcome: mismatch
  message: 'output e: '
  reason: >-
    The eigenvalues have the input's type. XLA returns real numbers in a buffer that is read as
    complex, so each element holds two of them and the rest is not set.

- format: tensorflow
  op: [SelfAdjointEigV2, Svd]
  dtypes: [float64]
  outcome: mismatch
  message: off by \S+e-(0[5-9]|1\d)
  reason: >-
    A float64 decomposition is as accurate as that type allows. XLA's is only about as accurate as
    one in float32.

- format: tensorflow
  op: ConjugateTranspose
  dtypes: [float32, float64]
  outcome: mismatch
  message: elements are off
  reason: >-
    A real number is its own conjugate. XLA returns complex numbers in a buffer that is read as
    real, so every other element is a zero.

- format: tensorflow
  op: ConjugateTranspose
  outcome: error
  message: floating or complex for real operation
  when: =kind(dtype) in ["int", "bool"]
  reason: The op takes any type, and XLA has a kernel for these. It builds an invalid conjugation.

- format: tensorflow
  op: ReverseSequence
  outcome: error
  message: Slice size at index \d in gather op is out of range
  when: =shape[seq_dim] == 0
  reason: Sequences of no length are returned as they are. XLA fails an internal check.

- format: tensorflow
  op: TensorStridedSliceUpdate
  outcome: error
  message: Missing xla_context 0-th output
  when: =0 in sliced_shape(shape, entries, zip(begin, end, strides), begin_mask or 0, end_mask or 0)
  reason: An empty slice leaves the input as it is. XLA sets no output.

- format: tensorflow
  op: TensorStridedSliceUpdate
  outcome: [mismatch, error]
  message: elements are off|One of the reverse dimensions
  when: =min(strides) < 0 and ("index" in entries or "new_axis" in entries)
  reason: >-
    A negative stride assigns the value in reverse. After an index or a new axis, XLA reverses
    another axis of the value.

- format: tensorflow
  op: [Conv2D, Conv2DBackpropFilter, DepthwiseConv2dNative, DepthwiseConv2dNativeBackpropInput]
  outcome: mismatch
  message: got nan
  when: =profile == "special" and ("Depthwise" in op or groups > 1)
  reason: >-
    Each group of channels is summed by itself. A NaN or an infinity in one makes the others NaN.

- format: tensorflow
  op: ExtractImagePatches
  outcome: mismatch
  message: got nan|got 0\.0, expected -0\.0
  reason: >-
    Pixels are copied. XLA convolves with ones and zeros, so a NaN or an infinity spoils its whole
    patch, and a negative zero loses its sign.

- format: tensorflow
  op: [QuantizeAndDequantizeV2, QuantizeAndDequantizeV3, QuantizeAndDequantizeV4]
  outcome: mismatch
  message: 'got -[^,]+, expected -?0\.0,'
  when: =signed_input == false and negatives and not range_given
  reason: >-
    For unsigned codes the minimum is forced to 0 and values are clamped to the range. Where the
    range comes from the data, negative values come back negative.

- format: tensorflow
  op: Dequantize
  outcome: error
  message: Mode string must be 'MIN_COMBINED'|narrow_range must be false|axis must be -1
  reason: >-
    The op has three modes, a narrow range and an axis. XLA calls all but the defaults invalid.

- format: tensorflow
  op: [UniformQuantize, UniformDequantize]
  outcome: error
  message: failed to legalize operation 'chlo\.broadcast_
  when: =quantization_axis not in [null, -1, len(shape) - 1]
  reason: &last-axis >-
    The scales may lie along any axis. For any but the last, XLA builds an invalid broadcast.

- format: tensorflow
  op: UniformDequantize
  case: by-row
  outcome: error
  message: failed to legalize operation 'chlo\.broadcast_
  reason: *last-axis

- format: tensorflow
  op: UniformQuantize
  outcome: mismatch
  message: elements are off
  when: =exact_scales or profile in ["magic", "whole"]
  reason: &ties The documented floor(x / scale + 0.5) rounds ties up. XLA rounds them to even.

- format: tensorflow
  op: UniformQuantize
  case: ties-go-up
  outcome: mismatch
  message: got 8, expected 9
  reason: *ties

- format: tensorflow
  op: [Max, Min]
  outcome: mismatch
  message: expected nan
  reason: >-
    tf.reduce_max is documented to pass NaN on, and tf.reduce_min to be as np.min. XLA can drop it.

- format: tensorflow
  op: EuclideanNorm
  outcome: mismatch
  message: elements are off
  when: =reduction_indices == []
  reason: Over no axes the norm of each element is its absolute value. XLA returns the input.

- format: tensorflow
  op: EuclideanNorm
  dtypes: [int64]
  outcome: mismatch
  message: got \d{8,}, expected \d{8,}
  reason: The norm of one integer is its absolute value. Past 2^24 it comes back rounded to float32.

- format: tensorflow
  op: Bincount
  outcome: [mismatch, error]
  message: wrong shape|Shape must be at most rank 2
  when: =len(shape) > 1
  reason: >-
    The result is one vector, whatever the input's rank. XLA counts each row of a matrix by itself,
    and calls higher ranks invalid.

- format: tensorflow
  op: Bincount
  outcome: error
  message: Updates tensor must be of rank 1|Reshape operation has mismatched element counts
  when: =shape == []
  reason: >-
    The input may have any rank. For a scalar, XLA reads the size of an axis that is not there.

- format: tensorflow
  op: DenseBincount
  outcome: mismatch
  message: wrong shape
  when: =len(shape) == 2 and shape[0] == 0
  reason: >-
    A matrix gives a row of bins for each of its rows. For one of no rows, XLA returns a vector.

- format: tensorflow
  op: TopKV2
  dtypes: [bfloat16]
  outcome: error
  message: Binary op xor with different element types
  when: =index_type in ["int16", "int64"]
  reason: The indices may be int16 or int64. For bfloat16, XLA builds an invalid op with either.

- format: tensorflow
  op: TopKV2
  dtypes: [float16, bfloat16, float32, float64]
  outcome: mismatch
  message: 'output indices: '
  when: =profile in ["big", "special"]
  reason: Of equal elements the lower index comes first. XLA puts 0.0 before an earlier -0.0.

- format: tensorflow
  op: UniqueV2
  outcome: timeout
  when: =len(shape) > 1
  reason: >-
    The unique slices of a few thousand elements are quick to find. XLA can give no answer in a
    minute.

- format: tensorflow
  op: [UnsortedSegmentSum, UnsortedSegmentProd, UnsortedSegmentMax, UnsortedSegmentMin]
  outcome: error
  message: Scatter dimension 0 is of size zero
  when: =num_segments == 0
  reason: >-
    Slices with a negative id are dropped, so no segments give an empty result. XLA fails an
    internal check.

- format: tensorflow
  op: [UnsortedSegmentMax, UnsortedSegmentMin]
  outcome: mismatch
  message: got -?(65504\.0|3\.\d+e\+38|1\.79\d+e\+308), expected -?inf
  reason: >-
    Only an empty segment gives the type's finite limit. XLA also gives it for one of infinities.

- format: tensorflow
  op: [RFFT, RFFT2D, RFFT3D, IRFFT, IRFFT2D, IRFFT3D]
  outcome: error
  message: Input dimension \d must have length of at least
  reason: An input shorter than fft_length asks for is padded with zeros. XLA calls it invalid.

- format: tensorflow
  op: Ndtri
  outcome: mismatch
  message: got -(inf|[1-9]\S*), expected -[1-9]
  reason: >-
    The quantile of a small probability is well conditioned, and that of 1e-8 is -5.61. XLA loses
    the lower tail, and in float32 gives -inf there.

- format: tensorflow
  op: Zeta
  outcome: mismatch
  message: got nan, expected 0\.0
  reason: For a large x and q above 1 the sum underflows to zero. XLA gives NaN.

- format: tensorflow
  op: Round
  dtypes: [int8, int16, int32, int64]
  outcome: error
  message: Operands to RoundToEven must be real-valued floating-point
  reason: The op takes integers, and XLA has a kernel for them. It builds an invalid rounding.

- format: tensorflow
  op: Sinh
  dtypes: [complex64, complex128]
  outcome: mismatch
  message: elements are off
  when: =profile in ["small", "wide", "special", "cancelling"]
  reason: Near zero sinh(z) is z, to the type's precision. XLA's result loses digits there.

- format: tensorflow
  op: [NonMaxSuppressionV3, NonMaxSuppressionV4]
  outcome: mismatch
  message: 'selected_indices: (wrong shape|1 of)|valid_outputs'
  when: =score_threshold == 0.125
  reason: >-
    Boxes with a score less than `score_threshold` are to be removed. One whose score equals it is
    removed too.

- format: tensorflow
  op: Svd
  outcome: mismatch
  message: off by
  when: =profile == "small"
  reason: >-
    A matrix of small numbers is decomposed as accurately as any other. XLA's error grows as the
    numbers shrink: near 1e-6, the product of its factors is 14% off.

- format: tensorflow
  op: Svd
  dtypes: [float16]
  outcome: mismatch
  message: 'output s: '
  when: =profile in ["special", "cancelling", "ties"]
  reason: >-
    A float16 matrix has singular values like any other. For one with 1.85, 1.37 and 0.77, XLA gives
    1.37 and two zeros, and for others NaN.

- format: tensorflow
  op: [FusedBatchNorm, FusedBatchNormV2]
  outcome: mismatch
  message: elements? are off
  when: =is_training != false and profile in ["cancelling", "magic"]
  reason: >-
    Training normalizes by the variance of the batch. XLA loses it beside a large mean: for
    [1000.1, 1000.2, 1000.3, 1000.5] it finds 0, and its result is nearly five times too large.

- format: tensorflow
  op: [Unique, UniqueV2]
  dtypes: [float16, float64]
  outcome: mismatch
  message: 'output y: .* elements are off'
  when: =profile == "special"
  reason: >-
    Values come in the order in which they occur. XLA joins 0.0 with a later -0.0, and puts them at
    the later place.

- format: tensorflow
  op: [Atan, Atanh]
  dtypes: [complex64, complex128]
  outcome: mismatch
  message: got \S*inf
  when: =profile == "special"
  reason: Beside its pole the function is finite, and atanh(1 + 1e-25i) is 29.1 + 0.785i. XLA gives infinity.

- format: tensorflow
  op: Conv2DBackpropInput
  outcome: crash
  message: Window dimensions do not match RHS shape
  when: =padding == "EXPLICIT" and data_format == "NCHW"
  reason: The gradient takes explicit padding in either layout. With NCHW it can abort XLA's simplifier.
