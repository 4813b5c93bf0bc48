"""Picks a program's replies out of everything else that arrives on its standard output."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from conformance import Unsupported

from .command_values import Decoder, ProtocolError, quoted

_VERSION = "1"
_FORMATS = ("onnx", "tensorflow", "tflite")
_PIECE_BYTES = 1 << 16
_LONGEST_WORD = 64
_MOST_GREETING_LINES = 100


class ProgramError(Exception):
    """The program answered `error`."""


@dataclass
class Greeting:
    formats: set[str] = field(default_factory=set)
    narrow_sums: set[str] = field(default_factory=set)
    versions: dict[str, str] = field(default_factory=dict)
    device: str | None = None
    precision: str = "float32"


class Replies:
    """`read` waits for more bytes, or raises. `stray` takes the text that is part of no reply."""

    def __init__(self, read: Callable[[], bytes], stray: Callable[[bytes], None]) -> None:
        self._read, self._stray = read, stray
        self._pieces = self._read_pieces()
        self.unfinished = b""
        """What has not been given on of a line whose end has not come."""
        self.in_a_long_line = False
        """Whether a part of that line has been."""

    def _read_pieces(self) -> Iterator[bytes]:
        """Lines with their ends, long ones in several pieces."""
        while True:
            first, *others = self._read().split(b"\n")
            *lines, self.unfinished = self.unfinished + first, *others
            for line in lines:
                self.in_a_long_line = False
                yield line + b"\n"
            if len(text := self.unfinished) > _PIECE_BYTES:
                # Only hex digits may be cut apart, and only they make so long a word.
                cut = max(text.rfind(b" "), text.rfind(b"\t"), len(text) - _LONGEST_WORD)
                self.unfinished, self.in_a_long_line = text[cut:], True
                yield text[:cut]

    def _tagged(self, tag: bytes) -> Iterator[bytes]:
        mark, inside = b"@" + tag, False
        while True:
            piece = next(self._pieces)
            if not inside:
                before, found, piece = piece.partition(mark)
                inside = bool(found)
                if before:
                    self._stray(before)
            if inside and piece.strip():
                yield piece
            inside &= self.in_a_long_line

    def _line_from(self, start: bytes) -> bytes:
        """Far more than a message shows, so that a secret in that much is whole."""
        while self.in_a_long_line:
            start = (start + next(self._pieces))[:_PIECE_BYTES]
        return start

    def greeting(self) -> Greeting:
        lines = (_first_word(self._line_from(piece)) for piece in self._tagged(b"hello"))
        if (first := next(lines)) != ("protocol", _VERSION):
            got = quoted(" ".join(first).encode())
            raise ProtocolError(f"a greeting starts with `protocol {_VERSION}`, not {got}")
        greeting = Greeting()
        for _, (key, text) in zip(range(_MOST_GREETING_LINES), lines):
            if key == "end" and greeting.formats:
                return greeting
            if key == "end":
                raise ProtocolError("the greeting names no `formats`")
            if key in ("formats", "narrow_sums"):
                setattr(greeting, key, set(map(_format, text.split())))
            elif key in ("device", "precision"):
                setattr(greeting, key, text)
            elif key == "version":
                greeting.versions.update([_first_word(text.encode())])
            else:
                raise ProtocolError(f"unknown line in the greeting: {quoted(key.encode())}")
        raise ProtocolError(f"the greeting has no `end` in {_MOST_GREETING_LINES} lines")

    def reply(self, tag: bytes) -> list[Any]:
        lines = self._tagged(tag)
        first = next(lines)
        status, *rest = first.split(maxsplit=1)
        if status in (b"unsupported", b"error"):
            refusal = Unsupported if status == b"unsupported" else ProgramError
            raise refusal(_first_word(self._line_from(first))[1] or "the program gave no reason")
        if status != b"ok":
            raise ProtocolError(f"expected ok, unsupported or error, got {quoted(status)}")
        decoder = Decoder(chain.from_iterable(map(bytes.split, chain(rest, lines))))
        values = decoder.values()
        decoder.end()
        return values


def _format(name: str) -> str:
    if name not in _FORMATS:
        got = quoted(name.encode())
        raise ProtocolError(f"the greeting names {got}, not one of {', '.join(_FORMATS)}")
    return name


def _first_word(line: bytes) -> tuple[str, str]:
    """And the rest."""
    word, _, rest = " ".join(line.decode(errors="replace").split()).partition(" ")
    return word, rest
