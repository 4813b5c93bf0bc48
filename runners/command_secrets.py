"""Hides the secrets of a command line in the program's text: shells and usage notes repeat it."""

import contextlib
import re
import shlex
from collections.abc import Iterator

_SHORTEST_ALONE = 4
"""A shorter value, such as `no`, is hidden only with its name: elsewhere it is a plain word."""
_NAME = r"(?:secret|token|passw\w*|pwd|credentials?|auth|cookie|key)"
_BEFORE_A_SECRET = re.compile(
    rf"{_NAME}=|(?:-\w*|(?<![a-z])){_NAME}\s+|\bbearer\s+|\bsshpass\s+(?:-[^p\s]\S*\s+)*-p\s*",
    re.IGNORECASE,
)
_VALUE = re.compile(r""""([^"]+)"|'([^']+)'|([^\s'"]+)""")
_IN_AN_ADDRESS = re.compile(r"(://(?:[^/\s:]*:)?)([^/\s]+)@")


class Secrets:
    def __init__(self, command: str) -> None:
        # The longest first, since one may be a part of another.
        found = sorted(set(_secrets_in(command)), key=lambda named: -len(named[1]))
        self._patterns = [
            re.escape(spelt)
            if len(secret) >= _SHORTEST_ALONE
            else rf"""{re.escape(name)}[\s'",]*{re.escape(spelt)}"""
            for name, secret in found
            for spelt in {secret, repr(secret)[1:-1]}
        ]

    def masked(self, text: str) -> str:
        for pattern in self._patterns:
            text = re.sub(pattern, "***", text)
        return text


def _secrets_in(command: str) -> Iterator[tuple[str, str]]:
    """Each with the name before it. A word may be one secret, or a whole command, as for `ssh`."""
    texts = [command]
    with contextlib.suppress(ValueError):  # running the command says why
        texts.append("\n".join([*shlex.split(command), ""]))
    for text in texts:
        yield from _IN_AN_ADDRESS.findall(text)
        for before in _BEFORE_A_SECRET.finditer(text):
            name, rest = before[0].split()[-1], text[before.end() :]
            if value := _VALUE.match(rest):
                yield name, value[value.lastindex or 0]
            if word := re.match(r".+(?=\n)", rest):
                yield name, word[0]
