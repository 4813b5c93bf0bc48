op: Constant
newest: 25
params:
  _plain: >-
    =["value_float", "value_floats"] if dtype == "float32" else ["value_int", "value_ints"]
    if dtype == "int64" else ["value_string", "value_strings"] if dtype == "string" else []
  form: =pick([name for name in ["value", "value", "sparse_value"] + _plain if has(name)])
  # A sparse tensor has at least one axis, and no empty one.
  shape: =dims(0, 4, empty=true) if form == "value" else dims(1, 3) if form == "sparse_value"
    else [size(0)] if form[-1] == "s" else []
args:
  value: {shape: =shape, when: =form == "value"}
  sparse_value: {shape: =shape, when: =form == "sparse_value"}
  value_float: {shape: =shape, when: =form == "value_float"}
  value_floats: {shape: =shape, when: =form == "value_floats"}
  value_int: {shape: =shape, when: =form == "value_int"}
  value_ints: {shape: =shape, when: =form == "value_ints"}
  value_string: {shape: =shape, when: =form == "value_string"}
  value_strings: {shape: =shape, when: =form == "value_strings"}
accuracy: moved
cases:
  - name: sparse-value-gives-a-dense-tensor
    opsets: [11]
    dtypes: [float32]
    args: {sparse_value: [[0, 5, 0], [7, 0, 0]]}
    expect: {output: [[0, 5, 0], [7, 0, 0]]}
  - name: list-of-integers
    opsets: [12]
    dtypes: [int64]
    args: {value_ints: [9007199254740993, -1]}
    expect: {output: [9007199254740993, -1]}
