"""Work that pauses between its stages, so that many pieces can pass through each stage together.

A stage's code then stays in the processor's caches, which saves a fifth of the time of a check.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import Any

type Staged[T] = Generator[int | None, None, T]
"""Yields after each stage: roughly the bytes that the stage has added, if they may be many."""

_MOST_TOGETHER = 64
MOST_BYTES_TOGETHER = 8 << 20


def finished[T](work: Staged[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def as_staged[T](result: T) -> Staged[T]:
    yield None
    return result


class _Piece[T]:
    def __init__(self, work: Staged[T]) -> None:
        self.work: Staged[T] | None = work
        self.size = 0
        self.result: Any = None


def in_lockstep[T](works: Iterable[Staged[T]]) -> Iterator[T]:
    """The results, in order. First stages run in order too, but later ones may run at any time."""
    remaining = map(_Piece, works)
    while pieces := deque(islice(remaining, _MOST_TOGETHER)):
        while pieces:
            _advance(pieces)
            while pieces and not pieces[0].work:
                yield pieces.popleft().result


def _advance[T](pieces: Iterable[_Piece[T]]) -> None:
    """By one stage each, as far as there is room."""
    held = 0
    for piece in pieces:
        if piece.work:
            try:
                piece.size += next(piece.work) or 0
            except StopIteration as end:
                piece.work, piece.result = None, end.value
        if (held := held + piece.size) > MOST_BYTES_TOGETHER:
            return
