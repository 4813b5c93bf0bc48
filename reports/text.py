"""Keeps the words of case files and runtimes from acting on whatever shows them."""

import re
import sys

# A CI log takes a line that starts with `::`, or holds `##[` or `##vso[`, for a command.
_LOG_COMMAND = re.compile(r"(?<=^:)(?=:)|(?<=##)(?=\w*\[)")
_FORMULA_STARTS = ("=", "+", "-", "@")


def one_line(text: str, most: int = 300) -> str:
    """At most `most` characters, with no control character and no command to a CI log."""
    line = " ".join(filter(None, map(str.strip, re.split(r"[\t\n\r]", text))))
    if not line.isprintable():
        line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line[: most + 1])
    line = _LOG_COMMAND.sub(r"\\", line)
    return line if len(line) <= most else f"{line[: most - 3]}..."


def spreadsheet_text(text: str) -> str:
    # Where the separator is a semicolon, a spreadsheet starts a new cell at each.
    cells = one_line(text, most=30_000).split(";")
    return ";".join(f"'{c}" if c.lstrip(' "').startswith(_FORMULA_STARTS) else c for c in cells)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def write(text: str) -> None:
    """To standard output, and in UTF-8 even where a redirected file would get a code page."""
    sys.stdout.buffer.write(text.encode())
