"""The share of a run's cells that pass, worked out fast enough for hundreds of runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

import msgspec

from conformance import Outcome

from ..summary import Cell, cell_of


class ScoredItem(msgspec.Struct, gc=False):
    """All that a score needs of an item."""

    ops: tuple[str, ...]
    counts: dict[Outcome, int]
    format: str | None = None
    version: int | None = None
    dtype: str | None = None
    graph: str | None = None
    claimed: bool = False


def cell_states(
    items: Iterable[ScoredItem], state_of: Callable[[Mapping[str, int]], str]
) -> Counter[str]:
    """Of the cells of `cell_counts`, at a fraction of its cost: a state needs no sums."""
    cells: dict[Cell, frozenset[str]] = defaultdict(frozenset)
    for item in items:
        cell = cell_of(item.format, item.ops, item.version, item.dtype, item.graph is not None)
        if cell and item.counts:
            seen = item.counts if all(item.counts.values()) else +Counter(item.counts)
            cells[cell] = cells[cell].union(seen)
    states: Counter[str] = Counter()
    for outcomes, number in Counter(cells.values()).items():
        states[state_of(dict.fromkeys(outcomes, 1))] += number
    return states


def percent_passing(states: Counter[str]) -> float:
    return 100 * states["pass"] / max(states.total(), 1)
