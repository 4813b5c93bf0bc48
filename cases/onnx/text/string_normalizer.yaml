op: StringNormalizer
newest: 10
params:
  shape: =one_of([size()], [size(4)], [1, size()])
  case_change_action: =one_of(null, "NONE", "LOWER", "UPPER")
  is_case_sensitive: =one_of(null, 0, 1)
  # The case of other letters than those of ASCII is up to the locale.
  _accented: =["é", "É"] if is_case_sensitive and case_change_action in [null, "NONE"] else []
  _words: =["the", "The", "THE", "a", "A", "I", "the end", "The End", " a", "", "Up-To 42",
    "UP-TO 42", "日本語"] + _accented
  stopwords: =one_of(null, sample(_words, integer(1, 4)), sample(_words, integer(1, 4)), _words)
args:
  # Shape inference refuses a first size that is symbolic, which only a fed input can have.
  X: {shape: =shape, among: =_words, constant: =len(shape) == 2 or null}
  locale: C
unvaried:
  locale: No other locale, not even the default one, is on every machine.
accuracy: exact
cases:
  - name: fed-row
    params: {symbolic: false, operands: fed}
    matrix: {shape: [[1, 1], [1, 17]]}
    args: {X: {constant: false}}
  - name: drops-whole-elements-only
    dtypes: [string]
    args: {X: [The, the end, "", A], stopwords: [tHE]}
    expect: {Y: [the end, "", A]}
  - name: drops-everything
    dtypes: [string]
    args: {X: [[a, a]], stopwords: [a], is_case_sensitive: 1, case_change_action: UPPER}
    expect: {Y: [[""]]}
