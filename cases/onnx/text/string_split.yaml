op: StringSplit
newest: 20
params:
  shape: =dims(0, 3, empty=true, cap=65)
  delimiter: =one_of(null, "", " ", ",", "--", "é", ".")
  maxsplit: =one_of(null, null, 0, 1, 2, 100)
  # Whether spaces outside ASCII are "whitespace" is not said.
  gap: =one_of(" ", " ", "\t", "\n")
  _pieces: =["a", "bc", "è", "日本", "-", gap] + [delimiter or gap] * 3
  # Nor is it said whether a delimiter splits the empty string into one part or none.
  texts: =[join([pick(_pieces) for _ in range(integer(1 if delimiter else 0, 8))]) for _ in range(9)]
args:
  X: {shape: =shape, among: =texts}
accuracy: exact
cases:
  - name: whitespace-is-trimmed
    dtypes: [string]
    args: {X: ["  a  b c ", " "], maxsplit: 1}
    expect: {Y: [[a, b c], ["", ""]], Z: [2, 0]}
  - name: delimiters-are-not-grouped
    dtypes: [string]
    args: {X: ["--a----", "a---b"], delimiter: "--"}
    expect: {Y: [["", a, "", ""], [a, -b, "", ""]], Z: [4, 2]}
