op: CastMap
newest: 1
params:
  cast_to: =one_of(null, "TO_FLOAT", "TO_INT64", "TO_STRING")
  map_form: =one_of(null, "DENSE", "SPARSE", "SPARSE")
  max_map: =maybe(size(cap=65))
  _keys: =range(max_map or 1) if map_form == "SPARSE" else category_pool("int64", 65)
  entries: =size(int(map_form == "SPARSE"), len(_keys))
  keys: =sample(_keys, entries)
  # Other text is no number, and a fraction in text is no integer.
  _values: >-
    =[1.0, 0.0, -2.0, 0.5, -2.75, 0.1, 16777216.0, 1e10] if dtype == "float32"
    else category_pool("string", 0) if cast_to == "TO_STRING"
    else ["1", "0", "-7", "9007199254740993"] + ["3.14", "-1e-5"] * (cast_to != "TO_INT64")
args:
  X: {values: "={key: pick(_values) for key in keys}"}
accuracy: exact
cases:
  - name: ordered-by-key
    dtypes: ["map(int64,string)"]
    args: {X: {values: "={10: '5', -1: '7', 2: '-3'}"}, cast_to: TO_INT64}
    expect: {Y: [7, -3, 5]}
  - name: placed-by-key
    dtypes: ["map(int64,float32)"]
    args: {X: {values: "={3: 0.5, 1: 2}"}, map_form: SPARSE, max_map: 4}
    expect: {Y: [0, 2, 0, 0.5]}
