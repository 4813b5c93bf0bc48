"""One run in brief: what kind of run it was, and its score."""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import msgspec

from conformance import UsageError, find_runs, read_run

from ..about import INCOMPLETE, Shortfall, any_judged, is_shard, listed, shortfalls_given
from ..summary import cell_state, claimed_state
from ..text import counted
from .scores import ScoredItem, cell_states

_WORTH_A_POOL, _MOST_WORKERS = 40, 4
_DEPTH = ("level", "samples", "precision")
_SAME_SIZE = 0.9
"""A changed corpus with at least this share of the items is still the same suite."""


@dataclass(frozen=True, eq=False)
class Night:
    folder: Path
    name: str
    """Its folder, from the one that holds all runs."""
    header: dict[str, Any]
    started: datetime
    is_fuzzing: bool
    complete: bool
    reached: int
    judged: bool
    shortfalls: list[Shortfall]
    cells: Counter[str]
    """By state, as are the `claimed` ones."""
    claimed: Counter[str]

    @property
    def backend(self) -> str:
        options = sorted(self.header["options"].items())
        return " ".join([self.header["backend"], *(f"{name}={value}" for name, value in options)])

    @property
    def versions(self) -> str:
        return ", ".join(" ".join(pair) for pair in self.header["versions"].items())

    @property
    def size(self) -> int:
        return int(self.header["selected"] or self.header["planned"])

    @property
    def is_shard(self) -> bool:
        return is_shard(self.header)

    @property
    def why_no_score(self) -> str | None:
        """Why it can have no score, whatever it selected."""
        reasons = [str(s) if s.name == INCOMPLETE else s.name for s in self.shortfalls]
        return ", ".join(["fuzzing", *reasons] if self.is_fuzzing else reasons) or None

    def is_as_wide_as(self, other: Night) -> bool:
        return self.size >= _SAME_SIZE * other.size

    def has_items_of(self, other: Night) -> bool:
        keys = ["selection"] if self.header["selection"] else ["filters", "planned", "corpus"]
        return self.agrees(other, *keys)

    def is_like(self, other: Night) -> bool:
        """Whether their scores belong in one trend. Suites grow, and seeds may differ."""
        if not self.agrees(other, *_DEPTH):
            return False
        revised = self.agrees(other, "filters") and not self.agrees(other, "corpus", "harness")
        same_size = self.is_as_wide_as(other) and other.is_as_wide_as(self)
        return self.has_items_of(other) or (revised and same_size)

    def unlike(self, other: Night) -> str:
        """What sets it apart, in a few words."""
        keys = [key for key in _DEPTH if not self.agrees(other, key)]
        depth = (f"{key} {listed(self.header[key])}" for key in keys)
        return ", ".join([counted(self.size, "item"), *depth])

    def agrees(self, other: Night, *keys: str) -> bool:
        return all(self.header[key] == other.header[key] for key in keys)


def read_nights(root: Path) -> dict[Path, Night | UsageError]:
    """By folder. This is most of a build's work, so many runs are read in several processes."""
    folders, read = find_runs(root), partial(_night, root)
    if len(folders) < _WORTH_A_POOL:
        return dict(zip(folders, map(read, folders)))
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        return dict(zip(folders, pool.map(read, folders)))


def _night(root: Path, folder: Path) -> Night | UsageError:
    try:
        run = read_run(folder, ScoredItem)
    except UsageError as error:
        return error
    judged = any_judged(item.counts for item in run.items)
    return Night(
        folder,
        name=folder.relative_to(root).as_posix() if folder != root else root.resolve().name,
        header=run.header,
        started=msgspec.convert(run.header["started"], datetime).astimezone(UTC),
        is_fuzzing=run.is_fuzzing,
        complete=run.complete,
        reached=len(run.items),
        judged=judged,
        shortfalls=shortfalls_given(run, judged),
        cells=cell_states(run.items, cell_state),
        claimed=cell_states((item for item in run.items if item.claimed), claimed_state),
    )
