op: Pow
newest: 15
params:
  shape: =dims(0, 4, empty=true)
  broadcast: =one_of(null, 0, 1, 1)
  axis: =maybe(axis_of(shape, negative=false)) if broadcast and shape else null
  other_shape: =pick(legacy_operand_shapes(shape, broadcast, axis)) if version < 7
    else dims(0, 4, empty=true) if product(shape) == 1 else broadcastable(shape)
  # Nothing says how a power of an integer is rounded, so its exponents are natural numbers.
  _natural: =kind(dtype) == "int" or (T1 or dtype)[0] == "u"
  _whole: =_natural or kind(T1 or dtype) == "int"
  # One exponent throughout, which runtimes have short cuts for.
  exponent: =one_of(null, null, null, 2, 3, integer(0, 11)) if _natural
    else one_of(null, null, null, 2, 3, integer(-3, 11)) if _whole
    else one_of(null, null, null, null, 2, 3, 0.5, one_of(-0.5, -1, 1.5, 0, 1))
  exponents_below: =one_of(5, 12, 40) if kind(dtype) == "int" and exponent == null else null
  positive_base: =one_of(false, not _whole)
args:
  X:
    shape: =shape
    range: =[0, inf] if positive_base else null
  Y:
    shape: =other_shape
    among: =[exponent] if exponent != null else exponents_below and range(exponents_below)
accuracy: stated
cases:
  - name: beyond-float64
    opsets: [15]
    dtypes: [int64]
    args: {X: [3, -3, -1], Y: [39, 35, 9007199254740993]}
    expect: {Z: [4052555153018976267, -50031545098999707, -1]}
  - name: roots-and-signs
    opsets: [15]
    dtypes: [float32]
    args: {X: [4, -2, -2, 0, 0], Y: [-0.5, 3, 0.5, 0, -1]}
    expect: {Z: [0.5, -8, .nan, 1, .inf]}
