op: [MatrixDiag, MatrixDiagV2, MatrixDiagV3]
format: tensorflow
params:
  shape: =dims(1, 4, empty=true, cap=33)
  _count: =shape[-2] if len(shape) > 1 else 0
  # Those in which every diagonal has an element.
  _bands: >-
    =[[low, low + _count - 1] for low in range(-_count - 1, 3)
    if _count > 1 and min(_count - 1, max(-low, low + _count - 1)) < shape[-1]]
  k: >-
    =null if not has("k") else 0 if shape[-1] == 0 else pick(_bands) if _bands and integer(0, 3)
    else one_of(integer(-3, 3), pick([[n, n] for n in range(-2, 3)]))
  _band: =k if k in _bands + [[n, n] for n in range(-2, 3)] else [k or 0, k or 0]
  _rows: =shape[-1] - min(_band[1], 0)
  _columns: =shape[-1] + max(_band[0], 0)
  # -1 leaves a size to be inferred. The longest diagonal must reach one of the edges.
  num_rows: =one_of(-1, _rows, integer(_rows, _rows + 3)) if has("k") else null
  num_cols: >-
    =null if not has("k") else one_of(-1, _columns) if num_rows > _rows
    else one_of(-1, _columns, integer(_columns, _columns + 3))
  align: >-
    =one_of(null, "LEFT_RIGHT", "RIGHT_LEFT", "LEFT_LEFT", "RIGHT_RIGHT") if has("align") else null
require:
  - =not has("k") or num_rows == -1 or num_rows >= _rows
  - =not has("k") or num_cols == -1 or num_cols >= _columns
  - =not has("k") or num_rows <= _rows or num_cols <= _columns
args:
  diagonal: {shape: =shape}
  # Beside open sizes, graph import misreads a constant k. The first case has one.
  k: {values: =k, constant: false}
  padding_value: {shape: []}
accuracy: moved
omit:
  - {when: =op == "MatrixDiag" and dtype == "string", reason: text has no zero}
cases:
  - name: constant-k
    ops: [MatrixDiagV2, MatrixDiagV3]
    params: {symbolic: false}
    matrix: {operands: [initializers, all_constant]}
    args: {k: {values: =k, constant: true}}
  - name: two-matrices
    ops: [MatrixDiag]
    dtypes: [float32, int32]
    args: {diagonal: [[5, 6], [7, 8]]}
    expect: {output: [[[5, 0], [0, 6]], [[7, 0], [0, 8]]]}
  - name: columns-are-inferred
    ops: [MatrixDiagV2, MatrixDiagV3]
    dtypes: [float32]
    args: {diagonal: [5, 6], k: 1, num_rows: 3, num_cols: -1, padding_value: -1}
    expect: {output: [[-1, 5, -1], [-1, -1, 6], [-1, -1, -1]]}
  - name: short-diagonals-start-at-the-left
    ops: [MatrixDiagV2]
    dtypes: [int32]
    args: &three
      {diagonal: [[1, 2], [3, 4], [5, 6]], k: [-1, 1], num_rows: -1, num_cols: -1, padding_value: 0}
    expect: {output: [[3, 1], [5, 4]]}
  - name: superdiagonals-end-at-the-right
    ops: [MatrixDiagV3]
    dtypes: [int32]
    args: *three
    expect: {output: [[3, 2], [5, 4]]}
