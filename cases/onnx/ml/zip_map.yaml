op: ZipMap
newest: 1
params:
  shape: =dims(0, 1, empty=true, cap=17) + [size(cap=33)]
  _key_type: ="string" if type == "seq(map(string,float32))" else "int64"
  keys: =sample(category_pool(_key_type, shape[-1]), shape[-1])
args:
  X: {shape: =shape}
  classlabels_strings: =keys if _key_type == "string" else null
  classlabels_int64s: =keys if _key_type == "int64" else null
accuracy: moved
cases:
  - name: a-map-for-each-row
    dtypes: ["seq(map(string,float32))"]
    args: {X: [[1, 2], [3, 0.5]], classlabels_strings: [q, p]}
    expect: {Z: [{q: 1, p: 2}, {q: 3, p: 0.5}]}
