op: DictVectorizer
newest: 1
params:
  _key_type: ="string" if type == f"map(string,{dtype})" else "int64"
  length: =size(cap=65)
  vocabulary: =sample(category_pool(_key_type, length), length)
  # Which string is the "zero" of an absent key is not said, so a map of strings has some keys.
  entries: =size(int(dtype == "string"), length)
  keys: =sample(vocabulary, entries)
  _values: =category_pool(dtype, 4)
args:
  X: {values: "={key: pick(_values) for key in keys}"}
  string_vocabulary: =vocabulary if _key_type == "string" else null
  int64_vocabulary: =vocabulary if _key_type == "int64" else null
accuracy: moved
cases:
  - name: absent-keys-are-zero
    dtypes: ["map(string,float32)", "map(string,int64)"]
    args: {X: {values: {q: 2, p: -1}}, string_vocabulary: [p, r, q]}
    expect: {Y: [[-1, 0, 2]]}
