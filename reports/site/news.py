"""The changes between two runs, gathered by cause so that a page can list them in brief."""

import shlex
from collections import defaultdict
from dataclasses import dataclass

from conformance import Run

from ..changes import Change, Difference, Item, Kind, changes
from .causes import Cause, Causes, title_of
from .grids import Subject, subject_of
from .nights import Night


@dataclass(frozen=True)
class Entry:
    kind: Kind
    title: str
    items: dict[str, Subject]
    before: dict[str, int]
    """The counts of the first item, as is `after`."""
    after: dict[str, int]
    message: str | None
    rerun: str | None
    cause: Cause | None


@dataclass(frozen=True)
class News:
    old: Night
    new: Night
    entries: list[Entry]
    compared: int
    backend: list[Difference]
    tests: list[Difference]

    def of(self, kind: Kind) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind is kind]


def news_of(old: tuple[Night, Run], new: tuple[Night, Run], causes: Causes, scored: bool) -> News:
    found = changes(old[1], new[1])
    gathered: dict[tuple[Kind, str], list[Change]] = defaultdict(list)
    for change in found.items:
        # A run without a score can show that something broke, but it earns no credit.
        if scored or change.kind.is_regression:
            gathered[change.kind, _title(change)].append(change)
    entries = [_entry(title, group, new[0], causes) for (_, title), group in gathered.items()]
    entries.sort(key=lambda e: (bool(e.cause and e.cause.known), -len(e.items)))
    return News(old[0], new[0], entries, found.compared, found.backend, found.tests)


def _item(change: Change) -> Item:
    item = change.new or change.old
    assert item
    return item


def _title(change: Change) -> str:
    item = _item(change)
    if failure := change.failure:
        return title_of(item, failure)
    subject = subject_of(item)
    return f"{subject.format} {subject.name}"


def _entry(title: str, group: list[Change], night: Night, causes: Causes) -> Entry:
    first = min(group, key=lambda change: _item(change)["case"] != "sweep")
    item, failure = _item(first), first.failure
    message = rerun = None
    if failure or first.kind in (Kind.UNSUPPORTED, Kind.UNJUDGED):
        message = failure["message"] if failure else first.note
        rerun = item.get("rerun") or _sweep_command(night, item)
    before = first.old["counts"] if first.old else {}
    after = first.new["counts"] if first.new else {}
    items = {change.id: subject_of(_item(change)) for change in (first, *group)}
    cause = causes.of(item, failure) if failure else None
    return Entry(first.kind, title, items, before, after, message, rerun, cause)


def _sweep_command(night: Night, item: Item) -> str | None:
    """An item without failures has no `rerun`, but filters find a shipped sweep again.

    Not in a run that `verify` wrote, whose backend is only a name.
    """
    header = night.header
    if item["case"] != "sweep" or subject_of(item).kind != "op" or "verified_by" in header:
        return None
    options = [
        ("backend", header["backend"]),
        *(("backend-option", f"{name}={value}") for name, value in header["options"].items()),
        *((name, header[name]) for name in ("level", "samples", "seed", "precision")),
        *((f"{name}s", item[name]) for name in ("format", "opset", "dtype")),
        ("ops", item["ops"][0]),
    ]
    return shlex.join(["pytest", "-rs", *(f"--{n}={v}" for n, v in options if v is not None)])
