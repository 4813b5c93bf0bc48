"""RegexFullMatch, by rewriting RE2's syntax into that of Python."""

import re
import string
import unicodedata
from collections.abc import Set

import numpy as np

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference

_WORD = string.ascii_letters + string.digits + "_"
_PERL_CLASSES = {"d": string.digits, "s": "\t\n\f\r ", "w": _WORD}
_POSIX_CLASSES = {
    "alnum": string.ascii_letters + string.digits,
    "alpha": string.ascii_letters,
    "ascii": "".join(map(chr, range(128))),
    "blank": "\t ",
    "cntrl": "".join(map(chr, [*range(32), 127])),
    "digit": string.digits,
    "graph": "".join(map(chr, range(33, 127))),
    "lower": string.ascii_lowercase,
    "print": "".join(map(chr, range(32, 127))),
    "punct": string.punctuation,
    "space": string.whitespace,
    "upper": string.ascii_uppercase,
    "word": _WORD,
    "xdigit": string.hexdigits,
}
_ASSERTIONS = {r"\b": r"(?a:\b)", r"\B": r"(?!(?a:\b))", r"\z": r"\Z"}
_ESCAPE = r"\\[pPx]\{[^}]*\}|\\[pP].|\\."
_IN_BRACKETS = rf"\[:\^?[a-z]+:\]|{_ESCAPE}"
_FLAGS = r"\(\?([a-z]*)(?:-([a-z]+))?([:)])"
_TOKEN = rf"\\Q.*?(?:\\E|\Z)|\[\^?\]?(?:{_IN_BRACKETS}|[^\]])*\]|{_ESCAPE}|{_FLAGS}|\{{,|[$()]"


def _class_members(token: str, alphabet: Set[str], any_case: bool) -> Set[str] | None:
    """The characters of the alphabet that a named class has; None if the token is no class."""
    spellings = {c: {c, c.lower()[0], c.upper()[0]} if any_case else {c} for c in alphabet}
    if token.startswith("[:"):
        named, negated = set(_POSIX_CLASSES[token.strip("[:^]")]), "^" in token
    elif token[1] in "dDsSwW":
        named, negated = set(_PERL_CLASSES[token[1].lower()]), token[1].isupper()
    elif token[1] in "pP":
        category = token[2:].strip("{^}")
        if not re.fullmatch("[CLMNPSZ][a-z]?", category):
            raise NotImplementedError(f"Python does not know the script of {token}")
        known = {c for others in spellings.values() for c in others}
        named = {c for c in known if unicodedata.category(c).startswith(category)}
        negated = (token[1] == "P") != ("^" in token)
    else:
        return None
    # RE2 adds the other case to a class before it negates it.
    return {c for c, others in spellings.items() if others.isdisjoint(named) == negated}


def _in_python(pattern: str, alphabet: Set[str]) -> str:
    """A pattern that matches the same texts, of those that are written in this alphabet."""
    flags: list[set[str]] = [set()]  # of each open group

    def in_brackets(token: str) -> str:
        members = _class_members(token, alphabet, "i" in flags[-1])
        if members is not None:
            # No text holds a surrogate. One at each end keeps a class from being empty.
            return "\ud800" + "".join(map(re.escape, sorted(members))) + "\ud801"
        return re.escape(chr(int(token[3:-1], 16))) if token.startswith(r"\x{") else token

    def rewritten(match: re.Match[str]) -> str:
        token, added, removed, ending = match[0], *match.groups("")
        if token[0] in "()":
            if token != ")":
                flags.append(flags[-1].union(added).difference(removed))
            if token[-1] == ")":
                del flags[-2 if ending else -1]
            return token
        if token == "$":
            return token if "m" in flags[-1] else r"\Z"
        if token == "{,":
            return re.escape(token)
        if token.startswith(r"\Q"):
            return re.escape(token[2:].removesuffix(r"\E"))
        if token.startswith("["):
            return "[" + re.sub(_IN_BRACKETS, lambda part: in_brackets(part[0]), token[1:])
        if token[1] in "dDsSwWpP":
            return f"[{in_brackets(token)}]"
        return _ASSERTIONS.get(token) or in_brackets(token)

    return re.sub(_TOKEN, rewritten, pattern, flags=re.DOTALL)


@reference("RegexFullMatch")
def regex_full_match(call: Call, x: Array) -> Array:
    texts = set(x.flat)
    pattern = re.compile(_in_python(call.attributes["pattern"], set("".join(texts))))
    matching = {text for text in texts if pattern.fullmatch(text)}
    return np.array([text in matching for text in x.flat], bool).reshape(x.shape)
