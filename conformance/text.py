"""Other programs' text on a terminal."""

import re
import sys

_COLOUR = re.compile(r"\x1b\[[\d;]*m|\r(?=\n)")
_UNUSUAL = re.compile(r"[^\t\n -~]")


def printable(text: str) -> str:
    """A runtime's text with no colours, and with whatever else a terminal might obey spelt out."""
    return _UNUSUAL.sub(
        lambda found: found[0] if found[0].isprintable() else ascii(found[0])[1:-1],
        _COLOUR.sub("", text),
    )


def say(text: str) -> None:
    """On standard error, since a command's standard output may be a file in the making."""
    print(printable(text), file=sys.stderr)
