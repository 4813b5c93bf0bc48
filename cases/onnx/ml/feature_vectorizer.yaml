op: FeatureVectorizer
newest: 1
params:
  rows: =0 if integer(0, 31) == 31 else one_of(size(cap=128), 1, size(cap=128))
  widths: =[size(cap=256) for _ in range(integer(1, 4))]
  ranks: =[one_of(2, 1) if rows == 1 else 2 for _ in widths]
  states_sizes: =one_of(true, true, true, false)
args:
  # What other sizes than those of the inputs would mean is not said.
  inputdimensions: =widths if states_sizes else null
  X: =[tensor(shape=[n] if rank == 1 else [rows, n]) for n, rank in zip(widths, ranks)]
accuracy: exact
cases:
  - name: vectors-are-rows
    dtypes: [int64, float32]
    args: {X: [{values: [1, 2]}, {values: [[3]]}], inputdimensions: [2, 1]}
    expect: {Y: [[1, 2, 3]]}
