"""Keeps the secrets of a command line out of records, and out of text that repeats the line."""

import codecs
import contextlib
import re
import shlex
from collections.abc import Iterator, Mapping

MASK = "***"
_SHORTEST_ALONE = 4
"""A shorter value, such as `no`, is hidden only with its name: elsewhere it is a plain word."""
_NAME = r"(?:secret|token|passw\w*|pwd|credentials?|auth|cookie|key)"
_SSHPASS = r"\bsshpass\s+(?-i:(?:-[dfP]\s*\S+\s+|-[ev]+\s+)*-v*p)\s*"
_BEFORE_A_SECRET = re.compile(
    rf"{_NAME}=|(?:-\w*|(?<![a-z])){_NAME}\s+|\bbearer\s+|{_SSHPASS}", re.IGNORECASE
)
_VALUE = re.compile(r""""([^"]+)"|'([^']+)'|([^\s'"]+)""")
_IN_AN_ADDRESS = re.compile(r"(://(?:[^/\s:]*:)?)([^/\s]+)@")


def masked_options(options: Mapping[str, str]) -> dict[str, str]:
    def is_secret(name: str, value: str) -> bool:
        holds_one = _BEFORE_A_SECRET.search(value) or _IN_AN_ADDRESS.search(value)
        return bool(holds_one or re.search(_NAME, name, re.IGNORECASE))

    return {name: MASK if is_secret(name, value) else value for name, value in options.items()}


class Secrets:
    """Those of one command line. Mask a text before shortening it, or a part of one may show."""

    def __init__(self, command: str) -> None:
        # The longest first, since one may be a part of another.
        found = sorted(set(_secrets_in(command)), key=lambda named: -len(named[1]))
        forms = [form for name, secret in found for form in _forms(name, secret)]
        self._whole = [re.compile("".join(form)) for form in forms]
        beginnings = ("".join(rf"(?:{step}|\Z)" for step in form) for form in forms)
        self._unsettled = re.compile(rf"(?:{'|'.join(beginnings)})\Z")

    def masked(self, text: str) -> str:
        for pattern in self._whole:
            text = pattern.sub(MASK, text)
        return text

    def stream(self) -> MaskedStream:
        return MaskedStream(self)

    def settled_length(self, text: str) -> int:
        """How much of the text is masked the same way whatever follows it."""
        found = self._unsettled.search(text)
        assert found
        length = found.start()
        spans = [whole.span() for pattern in self._whole for whole in pattern.finditer(text)]
        for start, end in sorted(spans, reverse=True):
            if start < length < end:
                length = start
        return length


class MaskedStream:
    """Masks text that comes in pieces, by holding back what may be the start of a secret."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets, self._held = secrets, ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def feed(self, piece: bytes) -> str:
        text = self._held + self._decoder.decode(piece)
        length = self._secrets.settled_length(text)
        self._held = text[length:]
        return self._secrets.masked(text[:length])

    def end(self) -> str:
        """The writer may have died in the middle of a secret."""
        return MASK if len(self._held) >= _SHORTEST_ALONE else self._secrets.masked(self._held)


def _secrets_in(command: str) -> Iterator[tuple[str, str]]:
    """Each with the name before it. A word may be one secret, or a whole command, as for `ssh`."""
    texts = [command]
    with contextlib.suppress(ValueError):  # running the command says why
        texts.append("\0".join([*shlex.split(command), ""]))
    for text in texts:
        spaced = text.replace("\0", " ")
        yield from _IN_AN_ADDRESS.findall(spaced)
        for before in _BEFORE_A_SECRET.finditer(spaced):
            name = before[0].split()[-1]
            if value := _VALUE.match(spaced, before.end()):
                yield name, value[value.lastindex or 0]
            if word := re.match(r"[^\0]+(?=\0)", text[before.end() :]):
                yield name, word[0]


def _forms(name: str, secret: str) -> Iterator[list[str]]:
    """Patterns, a character a step. Terminals and messages change white space."""
    named = [] if len(secret) >= _SHORTEST_ALONE else [*map(re.escape, name), r"""[\s'",]{0,8}"""]
    for spelt in dict.fromkeys([secret, repr(secret)[1:-1], repr(f'"{secret}')[2:-1]]):
        if steps := re.findall(r"\s+|\S", spelt.strip()):
            yield [*named, *(r"\s++" if step.isspace() else re.escape(step) for step in steps)]
