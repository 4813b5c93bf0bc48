"""A run's items by op, as grids of version by dtype."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from conformance import Outcome

from ..changes import Item
from ..summary import cell_state
from .folder import slug


class Subject(NamedTuple):
    """What gets a page: an op, a graph, or all other models of a format."""

    kind: str
    format: str
    name: str

    @property
    def page(self) -> str:
        return f"ops/{slug(self.format, self.name, self.kind)}.html"


def subject_of(item: Item) -> Subject:
    format = item["format"] or "no format"
    if "graph" in item:
        return Subject("graph", format, item["graph"])
    if len(item["ops"]) == 1:
        return Subject("op", format, item["ops"][0])
    return Subject("file", format, "other models")


@dataclass(slots=True)
class Cell:
    counts: Counter[str] = field(default_factory=Counter)
    known: int = 0
    worst: float | None = None
    claimed: bool = False

    @property
    def state(self) -> str:
        return cell_state(self.counts)

    @property
    def faults(self) -> list[Outcome]:
        return [outcome for outcome in Outcome if outcome.blames_backend and self.counts[outcome]]


@dataclass
class Grid:
    cells: dict[tuple[int | None, str | None], Cell] = field(default_factory=dict)
    """By version, or a graph's opset, and dtype."""
    notes: dict[tuple[str, str], None] = field(default_factory=dict)
    """Why checks were unsupported, unjudged or skipped, once each."""

    @cached_property
    def states(self) -> Counter[str]:
        return Counter(cell.state for cell in self.cells.values())

    @property
    def shade(self) -> str:
        """In the heat map: the state of the op as a whole, and how much of it fails."""
        if failing := self.states["fail"] / len(self.cells):
            return "fail most" if failing > 0.5 else "fail some" if failing > 0.15 else "fail"
        if len(self.states) == 1:
            return next(iter(self.states))
        return "partial" if self.states["pass"] or self.states["partial"] else "unjudged"

    @property
    def versions(self) -> list[int | None]:
        return sorted({version for version, _ in self.cells}, key=lambda version: version or 0)

    @property
    def dtypes(self) -> list[str | None]:
        """Widths in the order of their numbers."""
        names = {dtype: dtype or "" for _, dtype in self.cells}
        return sorted(names, key=lambda d: (names[d].rstrip("0123456789"), len(names[d]), names[d]))

    @property
    def worst(self) -> float | None:
        return max((c.worst for c in self.cells.values() if c.worst is not None), default=None)


def grids_of(items: Iterable[Item]) -> dict[Subject, Grid]:
    grids: dict[Subject, Grid] = {}
    for item in items:
        subject = subject_of(item)
        grid = grids.get(subject) or grids.setdefault(subject, Grid())
        grid.notes.update(dict.fromkeys(item.get("notes", {}).items()))
        if "skipped" in item:
            grid.notes["skipped", item["skipped"]] = None
        if item["counts"]:
            version = item["version" if subject.kind == "op" else "opset"]
            cell = grid.cells.setdefault((version, item["dtype"]), Cell())
            cell.counts.update(item["counts"])
            cell.known += sum(failure["known"] for failure in item["failures"])
            cell.claimed |= item.get("claimed", False)
            if "worst" in item:
                cell.worst = max(cell.worst or 0, item["worst"])
    return grids
