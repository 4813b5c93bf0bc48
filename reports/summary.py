"""A run's scores, and the table that ends it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from conformance import Outcome

from .findings import finding_lines

Cell = tuple[Any, ...]
"""Format, op, version and dtype."""
STATES = ("pass", "partial", "fail", "unsupported", "unjudged")
CELLS, CLAIMED_CELLS = "cells", "cells in the claim"
_FAILING = {outcome for outcome in Outcome if outcome.blames_backend}


def cell_state(counts: Mapping[str, int]) -> str:
    """A known failure is still a failure, and a fault of the harness is never the backend's."""
    seen = {name for name, number in counts.items() if number}
    if seen & _FAILING:
        return "fail"
    if Outcome.HARNESS_ERROR in seen or Outcome.PASS not in seen:
        return "unsupported" if seen == {Outcome.UNSUPPORTED} else "unjudged"
    return "partial" if Outcome.UNSUPPORTED in seen else "pass"


def claimed_state(counts: Mapping[str, int]) -> str:
    """What a backend claims, it may not decline."""
    return "fail" if counts.get(Outcome.UNSUPPORTED) else cell_state(counts)


def cell_of(
    format: str | None, ops: Sequence[str], version: int | None, dtype: str | None, is_graph: bool
) -> Cell | None:
    """A graph is in no cell, nor is a model of several ops."""
    return (format, ops[0], version, dtype) if len(ops) == 1 and not is_graph else None


def cell_counts(items: Sequence[Mapping[str, Any]]) -> dict[Cell, Counter[str]]:
    """The outcomes in each cell."""
    cells: dict[Cell, Counter[str]] = defaultdict(Counter)
    for item in items:
        cell = cell_of(item["format"], item["ops"], item["version"], item["dtype"], "graph" in item)
        if cell and item["counts"]:
            cells[cell].update(item["counts"])
    return cells


def scores(items: Sequence[Mapping[str, Any]]) -> dict[str, Counter[str]]:
    """How many cells and graph items are in each state: of all, and of those in the claim."""
    claimed = [item for item in items if item.get("claimed")]
    found = {
        CELLS: Counter(map(cell_state, cell_counts(items).values())),
        "graph items": Counter(map(cell_state, _graph_counts(items))),
        CLAIMED_CELLS: Counter(map(claimed_state, cell_counts(claimed).values())),
        "graph items in the claim": Counter(map(claimed_state, _graph_counts(claimed))),
    }
    return {label: states for label, states in found.items() if states}


def _graph_counts(items: Sequence[Mapping[str, Any]]) -> list[Mapping[str, int]]:
    return [item["counts"] for item in items if item["counts"] and "graph" in item]


def check_counts(items: Sequence[Mapping[str, Any]]) -> list[tuple[Outcome, int, int]]:
    """Each outcome that occurred, with its checks and how many of those are known failures."""
    checks: Counter[str] = Counter()
    for item in items:
        checks.update(item["counts"])
    known = Counter(f["outcome"] for item in items for f in item["failures"] if f["known"])
    return [(outcome, checks[outcome], known[outcome]) for outcome in Outcome if checks[outcome]]


def remarks(items: Sequence[Mapping[str, Any]]) -> list[str]:
    found = []
    if {item.get("claimed") for item in items} - {None} == {False}:
        found.append("no item of this run is in the claim")
    if others := sum(item.get("structure") == "for other backends" for item in items):
        found.append(f"structure not checked in {others} items: it is stated for other backends")
    return found


def summary_lines(items: Sequence[Mapping[str, Any]]) -> list[str]:
    checks = check_counts(items)
    lines = [f"{'outcome':<14}{'checks':>8}{'known':>8}"] if checks else []
    lines += [f"{name:<14}{number:>8}{known or '':>8}".rstrip() for name, number, known in checks]
    for label, states in scores(items).items():
        shares = ", ".join(f"{states[state]} {state}" for state in STATES if states[state])
        lines.append(f"{states.total()} {label}: {shares}")
    return lines + remarks(items) + finding_lines(items)
