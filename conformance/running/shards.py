"""Splits a selection of items into parts, in the same way on any machine."""

import hashlib
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any


def selection_hash(ids: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(sorted(ids)).encode(errors="replace")).hexdigest()[:16]


def dealt[T](things: Sequence[T], order: Callable[[T], Any], shard: Sequence[int]) -> list[T]:
    """Part I of N, as from a deck sorted by `order`. The things keep their own order."""
    part, parts = shard
    deck = sorted(range(len(things)), key=lambda position: order(things[position]))
    return [things[position] for position in sorted(deck[part - 1 :: parts])]


def falls_to(id: str, shard: Sequence[int]) -> bool:
    """For what only some shards may know of: it moves nothing else."""
    part, parts = shard
    return zlib.crc32(id.encode(errors="replace")) % parts == part - 1
