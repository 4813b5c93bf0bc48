op: Sign
newest: 13
params:
  shape: =dims(0, 4, empty=true)
args:
  input: {shape: =shape}
accuracy: exact
cases:
  - name: signs
    opsets: [13]
    dtypes: [float32, int8]
    args: {input: [-7, 0, 3]}
    expect: {output: [-1, 0, 1]}
