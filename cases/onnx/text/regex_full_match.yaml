op: RegexFullMatch
newest: 20
params:
  shape: =dims(0, 3, empty=true)
  _atoms: >-
    =[".", "a", "é", "[ab]", "[^a]", "[A-b]", "(a|b1)", "(?:.a)", "(?i:b)", r"\.", r"\d", r"\w",
    r"\W", r"\s", r"\S", r"[\d\s]", "[[:alpha:]]", "[[:^lower:]]", r"\pL", r"\P{Lu}", r"\x{e9}"]
  _repeats: =["", "*", "+", "?", "{2}", "{0,2}", "{1,}", "*?"]
  _between: =["", "", "", "", "", "|", "|", "^", "$", r"\b", r"\A", r"\z"]
  pattern: >-
    =pick(["", "", "(?i)", "(?s)", "(?m)"])
    + join([pick(_atoms) + pick(_repeats) + pick(_between) for _ in range(integer(1, 3))])
  _alphabet: ="abB1. \né"
  _texts: =texts_up_to(1, _alphabet) * 24 + texts_up_to(2, _alphabet) * 6 + texts_up_to(3, _alphabet)
args:
  X: {shape: =shape, among: =_texts}
unvaried:
  pattern: It has no default.
accuracy: exact
cases:
  - name: every-short-text
    params: {shape: [585]}
    args: {X: {values: "=texts_up_to(3, _alphabet)"}}
  - name: every-short-text-by-syntax
    params: {shape: [585]}
    matrix:
      pattern: ["", a|ab, ".{2}", '\w+', '.\b.', 'a\Bb', 'a$\n', '(?m)a$\n^b', '(?m:a$)\n$', "(?i)É",
        '\Q.\E.', '\pL*', '(?i:\P{Lu})\P{Lu}']
    args: {X: {values: "=texts_up_to(3, _alphabet)"}}
  - name: perl-classes-are-ascii
    dtypes: [string]
    args: {X: [a1, é1, a٣, "a1\n"], pattern: '\w\d$\n?'}
    expect: {Y: [true, false, false, false]}
  - name: named-classes
    dtypes: [string]
    args: {X: [aÉ, aé, "1É"], pattern: '[[:alpha:]]\p{Lu}\z'}
    expect: {Y: [true, false, false]}
