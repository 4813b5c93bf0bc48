"""What a word of a YAML file means."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from yaml.constructor import SafeConstructor

from conformance.casefile.limits import MOST_INTEGER_BITS, check_limit

# Stock PyYAML follows YAML 1.1, where 1e-5 is a string and `no` is false. These are YAML 1.2's,
# and thousands as Python groups them.
_DIGITS = r"(?:[0-9]{1,3}(?:_[0-9]{3})+|[0-9]+)"
PATTERNS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": rf"[-+]?{_DIGITS}|0o[0-7]+|0x[0-9a-fA-F]+",
    "float": rf"[-+]?(?:\.[0-9]+|{_DIGITS}(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
    r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)",
    "merge": r"<<",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in PATTERNS.items()))
_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u2060\u3000\ufeff]"
_LOOKALIKE = re.compile(
    "|".join(
        (
            rf"(?:^|^-|:)({_ODD_SPACE})|({_ODD_SPACE})(?:$|#)",
            r"^([\u2018-\u201e])(?:=|.*[\u2018-\u201e]$)",
            r"^([\u2010-\u2015\u2212])[ .0-9]|^[-0-9.]+[eE]?([\u2010-\u2015\u2212\uff0c])[ 0-9]+$",
        )
    )
)
_ODD_CHARACTER = re.compile(rf"{_ODD_SPACE}|[\u2018-\u201e\u2010-\u2015\u2212\uff0c\uff1a]")


def _integer(text: str) -> int:
    check_limit(4 * len(text), MOST_INTEGER_BITS, "bits in a whole number")
    return int(text, 0 if text.startswith(("0o", "0x")) else 10)


def _float(text: str) -> float:
    if text[-1] in "nN":
        return SafeConstructor.nan_value
    return float(text.replace(".", "") if text[-1] in "fF" else text)


_READERS: dict[str | None, Callable[[str], Any]] = {
    "null": lambda _: None,
    "bool": lambda text: text[0] in "tT",
    "int": _integer,
    "float": _float,
    "merge": str,
}


@lru_cache(maxsize=4096)
def plain_value(text: str) -> Any:
    """Of a word without quotes."""
    if match := _KIND.fullmatch(text):
        return _READERS[match.lastgroup](text)
    if not text.isascii() and (found := _LOOKALIKE.search(text)):
        raise ValueError(_retype(found[found.lastindex or 0]))
    return text


def tagged_value(text: str, kind: str) -> Any:
    if kind == "str":
        return text
    if not re.fullmatch(PATTERNS[kind], text):
        raise ValueError(f"{text!r} is not a !!{kind}")
    return _READERS[kind](text)


def typing_hint(line: str) -> str | None:
    """What an editor may have put into a line that is not valid YAML."""
    if re.match(r"[ -]*\t", line):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the ``` lines around the text"
    found = _ODD_CHARACTER.search(line.removeprefix("\ufeff"))
    return _retype(found[0]) if found else None


def _retype(character: str) -> str:
    return (
        f"this line has a {unicodedata.name(character).lower()} (U+{ord(character):04X}): "
        "type the plain character in its place or, if it is meant, put the text in straight quotes"
    )
