op: LabelEncoder
newest: 4
types: {to: Y}
params:
  shape: =dims(0, 3, empty=true)
  entries: =size(cap=65)
  # Equality and bits disagree on NaN and on the zeros.
  odd_keys: =one_of(false, true) if kind(dtype) == "float" else false
  _pool: =category_pool("string" if version == 1 else dtype, entries)
  _usable: =[k for k in _pool if odd_keys or kind(dtype) != "float" or (k == k and k != 0)]
  key_places: =sample(range(len(_usable)), entries)
  # Only version 4 says which of two equal keys counts.
  repeats_key: =one_of(false, false, true) if version >= 4 and entries > 1 else false
  _keys: =[_usable[n] for n in (key_places[:-1] + key_places[:1] if repeats_key else key_places)]
  _listable: =["string", "int64", "float32"]
  keys_in: =one_of("list", "tensor") if version >= 4 and dtype in _listable
    else "list" if dtype in _listable else "tensor"
  values_in: =one_of("list", "tensor") if version >= 4 and to in _listable
    else "list" if to in _listable else "tensor"
  default_in: ="number" if version == 1 else maybe("number") if version == 2
    else one_of(null, "tensor", "number") if values_in == "list" else maybe("tensor")
  _key_list: =dtype if keys_in == "list" else null
  _value_list: =to if values_in == "list" else null
  _default: =to if default_in == "number" else null
  # Whether "simple indexing" counts a negative index from the end is not said.
  _inputs: =range(entries + 2) + [2 ** 32] if version == 1 and dtype == "int64" else _keys * 4 + _pool
require:
  - =version > 1 or to != dtype
args:
  X: {shape: =shape, among: =_inputs}
  classes_strings: =_keys
  keys_strings: {values: =_keys, when: =_key_list == "string"}
  keys_int64s: {values: =_keys, when: =_key_list == "int64"}
  keys_floats: {values: =_keys, when: =_key_list == "float32"}
  keys_tensor: {values: =_keys, when: =not _key_list}
  values_strings: {shape: [=entries], when: =_value_list == "string"}
  values_int64s: {shape: [=entries], when: =_value_list == "int64"}
  values_floats: {shape: [=entries], when: =_value_list == "float32"}
  values_tensor: {shape: [=entries], dtype: =to, when: =not _value_list}
  default_string: {shape: [], when: =_default == "string"}
  default_int64: {shape: [], when: =_default == "int64"}
  default_float: {shape: [], when: =_default == "float32"}
  default_tensor: {shape: [1], dtype: =to, when: =default_in == "tensor"}
unvaried:
  classes_strings: Version 1 has nothing to look up without it.
accuracy: moved
cases:
  - name: by-index
    opsets: [1]
    dtypes: [int64]
    args: {X: [1, 2, 0], classes_strings: [a, b], default_string: none}
    expect: {Y: [b, none, a]}
  - name: compares-bits
    opsets: [2]
    dtypes: [float32]
    params: {odd_keys: true}
    args: {X: [.nan, 0.0, -0.0], keys_floats: [0.0, .nan], values_int64s: [5, 6]}
    expect: {Y: [6, 5, -1]}
  - name: last-key-counts
    opsets: [4]
    dtypes: [float32]
    params: {repeats_key: true}
    args: {X: [.nan, 1, 2], keys_floats: [1, .nan, 1], values_strings: [a, b, c]}
    expect: {Y: [b, c, _Unused]}
