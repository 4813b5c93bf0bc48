"""Splits work whose intermediates would be many times the size of its inputs and outputs."""

import itertools
from collections.abc import Iterator, Sequence

_ELEMENTS = 1 << 17
"""A few such arrays of float64 fit a processor's cache."""


def blocks(shape: Sequence[int], weight: int, least: int = 1) -> Iterator[tuple[slice, ...]]:
    """Parts that cover the shape, where each of its elements needs `weight` more on the way.

    A part has room for `least` elements. Later axes stay whole for longest, and an empty shape
    has one part too.
    """
    room, spans = max(_ELEMENTS // max(weight, 1), least), []
    for size in reversed(shape):
        step = max(room, 1)
        spans.append([slice(start, start + step) for start in range(0, max(size, 1), step)])
        room //= max(size, 1)
    return itertools.product(*reversed(spans))
