"""The changes between two runs, cut down to what a person can read, and the verdict on them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance import Outcome, Run

from .about import checks_of, listed, setting, shortfalls, title
from .changes import Change, Difference, Item, Kind, changes
from .summary import cell_state
from .text import counted, one_line

REGRESSED, INCONCLUSIVE = 1, 3
_SHOWN_ROWS = 15
_LONGEST_NAME = 200
_LONGEST_COMMAND = 500


@dataclass(frozen=True)
class Row:
    id: str
    outcomes: str
    others: str
    """The items of the same op for which it stands."""
    message: str
    rerun: str


@dataclass(frozen=True)
class Section:
    heading: str
    is_regression: bool
    rows: list[Row]
    rest: str


class Comparison:
    def __init__(self, old: Run, new: Run) -> None:
        self.old, self.new, self.changes = old, new, changes(old, new)
        self.doubts = list(self._doubts())

    def _doubts(self) -> Iterator[str]:
        """Why an absence of regressions would prove little."""
        old, new = self.old, self.new
        same_shard = old.header["shard"] == new.header["shard"]
        for shortfall in shortfalls(new):
            if not (same_shard and shortfall.name.startswith("shard")):
                yield shortfall.name
        if not self.changes.compared:
            yield "no item in common"
        if new.complete and old.header["filters"] == new.header["filters"] and same_shard:
            # A runner that gave up a format, or a lost extra, leaves no item to say so.
            lost = _formats_run(old) - {item["format"] for item in new.items}
            yield from (f"no {one_line(format, 40)} item was run" for format in sorted(lost))
        if any(map(_has_new_harness_errors, self.changes.items)):
            yield "new harness errors"
        if not old.complete and any(_fails(added.new) for added in self.changes.of(Kind.ADDED)):
            yield "the old run did not reach some that fail"

    def status(self, allow_known: bool = False) -> int:
        if any(not (allow_known and change.familiar) for change in self.changes.regressions):
            return REGRESSED
        return INCONCLUSIVE if self.doubts else 0

    @property
    def verdict(self) -> str:
        regressions = self.changes.regressions
        found = counted(len(regressions), "regression") if regressions else "no regression"
        parts = [f"inconclusive ({', '.join(self.doubts)})"] if self.doubts else []
        parts.append(f"{found} in {counted(self.changes.compared, 'item')} compared")
        if familiar := sum(change.familiar for change in regressions):
            parts[-1] += f", {familiar} of them by known faults that the old run had too"
        if failing := sum(_fails(change.new) for change in self.changes.of(Kind.ADDED)):
            parts.append(f"{counted(failing, 'added item')} failing")
        return "; ".join(parts)

    def context(self) -> Iterator[tuple[str, str]]:
        """Which runs these are, and what else differs between them."""
        for name, run in (("old", self.old), ("new", self.new)):
            yield name, f"{title(run)}, {setting(run)}"
            yield from ((f"{name} run", str(shortfall)) for shortfall in shortfalls(run))
        backend, tests = self.changes.backend, self.changes.tests
        yield ("the backend changed", _told(backend)) if backend else ("the backend", "the same")
        yield ("the tests changed", _told(tests)) if tests else ("the tests", "the same")
        if tests and self.changes.items:
            yield "note", "with other tests, a change need not be the backend's doing"
        elif not backend and self.changes.items and not self.doubts:
            yield "note", "the runtime is unsteady, or code changed under the same version"

    def sections(self, everything: bool = False) -> Iterator[Section]:
        for kind in Kind:
            if found := self.changes.of(kind):
                yield _section(kind, found, everything)

    def lines(self, everything: bool = False) -> Iterator[str]:
        yield from (f"{name}: {text}" for name, text in self.context())
        for section in self.sections(everything):
            yield from ("", section.heading)
            for row in section.rows:
                yield f"  {row.id}: {row.outcomes}{row.others and ', '}{row.others}"
                yield from (f"      {text}" for text in (row.message, row.rerun) if text)
            if section.rest:
                yield f"  {section.rest}"
        yield from ("", self.verdict)


def _formats_run(run: Run) -> set[str]:
    return {item["format"] for item in run.items if item["format"] and item["counts"]}


def _has_new_harness_errors(change: Change) -> bool:
    was, now = (
        checks_of(filter(None, [item]), Outcome.HARNESS_ERROR) for item in (change.old, change.new)
    )
    return now > was


def _told(differences: Sequence[Difference]) -> str:
    told = (f"{d.name} {listed(d.old)} -> {listed(d.new)}" for d in differences)
    return one_line("; ".join(one_line(text, _LONGEST_NAME) for text in told), most=2000)


def _fails(item: Item | None) -> bool:
    return item is not None and cell_state(item["counts"]) == "fail"


def _section(kind: Kind, found: Sequence[Change], everything: bool) -> Section:
    """Too many items to list are shown by op, the ops with the most first."""
    heading = f"{kind}: {counted(len(found), 'item')}"
    by_op = not everything and len(found) > _SHOWN_ROWS
    groups: dict[str, list[Change]] = defaultdict(list)
    for change in sorted(found, key=lambda change: not _fails(change.new)):
        groups["/".join(change.id.split("/")[:2]) if by_op else change.id].append(change)
    names = sorted(groups, key=lambda name: (not _fails(groups[name][0].new), -len(groups[name])))
    shown, hidden = (names[:_SHOWN_ROWS], names[_SHOWN_ROWS:]) if by_op else (names, [])
    rest = ""
    if hidden:
        number = counted(sum(len(groups[name]) for name in hidden), "more item")
        rest = one_line(f"and {number} of {counted(len(hidden), 'op')}: {', '.join(hidden)}")
    return Section(heading, kind.is_regression, [_row(groups[name]) for name in shown], rest)


def _row(group: Sequence[Change]) -> Row:
    change, *others = group
    message = change.note
    if failure := change.failure:
        message = f"{'known ' * failure['known']}{failure['outcome']}: {failure['message']}"
    new = change.new if change.new and (message or change.kind.is_regression) else {}
    # A command that was cut short would do something else.
    rerun = one_line(new.get("rerun", ""), _LONGEST_COMMAND + 1)
    return Row(
        id=one_line(change.id, _LONGEST_NAME),
        outcomes=" -> ".join(_outcomes(item) for item in (change.old, change.new) if item),
        others=f"and {counted(len(others), 'more item')} of this op" if others else "",
        message=one_line(message or ""),
        rerun=rerun if len(rerun) <= _LONGEST_COMMAND else "",
    )


def _outcomes(item: Item) -> str:
    counts = item["counts"]
    return " + ".join(f"{counts[o]} {o}" for o in Outcome if counts.get(o)) or "skipped"
