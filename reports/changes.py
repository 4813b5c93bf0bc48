"""Decides what changed from one run to the next, for every report that says so."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from conformance import Outcome, Run

Item = Mapping[str, Any]

_BACKEND_KEYS = ("backend", "options", "versions", "device", "device_precision")
_DRAW_KEYS = ("seed", "level", "samples", "fuzz", "fuzz_time")
_TEST_KEYS = (
    *("corpus", "harness", *_DRAW_KEYS, "precision"),
    *("filters", "selection", "shard", "claim"),
)
_FATAL = (Outcome.CRASH, Outcome.TIMEOUT)
_FAILING = (*_FATAL, Outcome.MISMATCH, Outcome.ERROR)
# A wrong answer is worse than an error, which at least gives itself away.
_AT_LEAST_AS_BAD = (_FATAL, (*_FATAL, Outcome.MISMATCH), _FAILING)


class Kind(StrEnum):
    """The gravest first. An item is of the first kind that fits it."""

    FAILING = "newly failing"
    """Also an item that failed before, and got worse."""
    UNSUPPORTED = "no longer supported"
    UNJUDGED = "no longer judged"
    NOT_RUN = "not run"
    """The new run ended early, is a shard, chose other items, or left a format out."""
    FIXED = "newly fixed"
    IMPROVED = "failing less"
    DECLINED = "unsupported instead of failing"
    GAINED = "newly passing"
    """It was unsupported or unjudged, at least in part."""
    ADDED = "added"
    REMOVED = "removed"

    @property
    def is_regression(self) -> bool:
        return self in (Kind.FAILING, Kind.UNSUPPORTED)


@dataclass(frozen=True)
class Change:
    kind: Kind
    id: str
    old: Item | None
    new: Item | None
    familiar: bool = False
    """It newly fails, but only by known-failure rules that the old run met as well."""

    @property
    def failure(self) -> Item | None:
        """The one that best tells the news: new before old, unknown before known, the gravest."""
        if not self.new or self.kind not in (Kind.FAILING, Kind.UNJUDGED, Kind.ADDED):
            return None
        before = [(f["outcome"], f["params"]) for f in self.old["failures"]] if self.old else []
        failures = list(_backend_failures(self.new)) if self.kind is not Kind.UNJUDGED else []
        if not failures:
            broken = (f for f in self.new["failures"] if f["outcome"] == Outcome.HARNESS_ERROR)
            return next(broken, None)

        def rank(failure: Item) -> tuple[bool, bool, int]:
            is_old = (failure["outcome"], failure["params"]) in before
            return is_old, failure["known"], _FAILING.index(failure["outcome"])

        return min(failures, key=rank)

    @property
    def note(self) -> str | None:
        """Why checks are now unsupported or unjudged, if that is the change."""
        if not self.new or self.kind not in (Kind.UNSUPPORTED, Kind.UNJUDGED):
            return None
        outcome = Outcome.UNSUPPORTED if self.kind is Kind.UNSUPPORTED else Outcome.UNJUDGED
        note: str | None = self.new.get("skipped") or self.new.get("notes", {}).get(outcome)
        return note


@dataclass(frozen=True)
class Difference:
    name: str
    """A key of the run record, such as `seed` or `versions.onnxruntime`."""
    old: Any
    new: Any


@dataclass(frozen=True)
class Changes:
    items: list[Change]
    """By kind, then by id."""
    backend: list[Difference]
    """In the backend, its options, versions or device."""
    tests: list[Difference]
    """In what it was asked: the corpus, harness, seed, level, precision or selection."""
    compared: int
    """The number of items that both runs have."""

    def of(self, kind: Kind) -> list[Change]:
        return [change for change in self.items if change.kind is kind]

    @property
    def regressions(self) -> list[Change]:
        return [change for change in self.items if change.kind.is_regression]


def changes(old: Run, new: Run) -> Changes:
    backend, tests = (list(_differences(old, new, keys)) for keys in (_BACKEND_KEYS, _TEST_KEYS))
    differing = {difference.name.partition(".")[0] for difference in tests}
    timed = bool(new.header.get("fuzz_time"))
    same_draws = not timed and differing.isdisjoint(_DRAW_KEYS)
    same_params = same_draws and differing.isdisjoint({"corpus", "harness"})
    same_reach = new.complete and not timed and differing.isdisjoint({"filters", "shard"})
    formats = {item["format"] for item in new.items}
    before, after = _by_id(old), _by_id(new)
    old_rules = _rules(old.items) - {None}
    found = [Change(Kind.ADDED, id, None, after[id]) for id in after.keys() - before.keys()]
    for id, was in before.items():
        if (now := after.get(id)) is None:
            removed = same_reach and was["format"] in formats
            found.append(Change(Kind.REMOVED if removed else Kind.NOT_RUN, id, was, None))
        elif was != now and (kind := _Pair(was, now, same_draws, same_params).kind()):
            familiar = kind is Kind.FAILING and _rules([now]) <= old_rules
            found.append(Change(kind, id, was, now, familiar))
    order = list(Kind)
    found.sort(key=lambda change: (order.index(change.kind), change.id))
    return Changes(found, backend, tests, len(before.keys() & after.keys()))


def _differences(old: Run, new: Run, keys: tuple[str, ...]) -> Iterator[Difference]:
    for key in keys:
        was, now = old.header.get(key), new.header.get(key)
        if isinstance(was, dict) and isinstance(now, dict):
            names = (name for name in sorted(was | now) if was.get(name) != now.get(name))
            yield from (Difference(f"{key}.{n}", was.get(n), now.get(n)) for n in names)
        elif was != now:
            yield Difference(key, was, now)


def _by_id(run: Run) -> dict[str, Item]:
    """Cases of one name in two files share an id, and count as one item."""
    items: dict[str, Item] = {}
    for item in run.items:
        if twin := items.get(item["id"]):
            counts = dict(Counter[str](twin["counts"]) + Counter(item["counts"]))
            item = {**twin, "counts": counts, "failures": twin["failures"] + item["failures"]}
        items[item["id"]] = item
    return items


class _Pair:
    """One item in both runs."""

    def __init__(self, old: Item, new: Item, same_draws: bool, same_params: bool) -> None:
        self._old, self._new = old, new
        self._was, self._now = Counter[str](old["counts"]), Counter[str](new["counts"])
        self._same_checks = same_draws and self._was.total() == self._now.total()
        self._same_params = same_params and self._same_checks

    def kind(self) -> Kind | None:
        if self._got_worse():
            return Kind.FAILING
        if self._lost_support():
            return Kind.UNSUPPORTED
        if self._lost_verdicts():
            return Kind.UNJUDGED
        if all(self._trend(*outcomes) == 0 for outcomes in _AT_LEAST_AS_BAD):
            return Kind.GAINED if self._trend(Outcome.PASS) > 0 else None
        if self._has(*_FAILING):
            return Kind.IMPROVED
        declined = self._trend(Outcome.UNSUPPORTED) > 0 or not self._has(Outcome.PASS)
        return Kind.DECLINED if declined else Kind.FIXED

    def _has(self, *outcomes: Outcome) -> bool:
        return any(self._now[outcome] for outcome in outcomes)

    def _trend(self, *outcomes: Outcome) -> int:
        """Among other draws, a few checks more or fewer are chance: only none or some counts."""
        was, now = (sum(counts[o] for o in outcomes) for counts in (self._was, self._now))
        return now - was if self._same_checks else bool(now) - bool(was)

    def _got_worse(self) -> bool:
        if any(self._trend(*outcomes) > 0 for outcomes in _AT_LEAST_AS_BAD):
            return True
        if self._same_checks:
            return self._same_params and bool(_failed(self._new) - _failed(self._old))
        if _has_unknown_failure(self._new) and not _has_unknown_failure(self._old):
            return True
        only_fails = self._has(*_FAILING) and not self._has(Outcome.UNJUDGED, Outcome.HARNESS_ERROR)
        return only_fails and self._trend(Outcome.PASS) < 0

    def _lost_support(self) -> bool:
        passes, unsupported = self._trend(Outcome.PASS), self._trend(Outcome.UNSUPPORTED)
        if self._same_checks:
            return passes < 0 < unsupported
        only_declines = self._now.keys() == {Outcome.UNSUPPORTED}
        return bool(self._was[Outcome.PASS]) and (unsupported > 0 or only_declines)

    def _lost_verdicts(self) -> bool:
        if self._trend(Outcome.HARNESS_ERROR) > 0 or self._trend(Outcome.PASS) < 0:
            return True
        declined = self._has(Outcome.UNSUPPORTED) and self._trend(Outcome.UNJUDGED) <= 0
        return self._trend(Outcome.PASS, *_FAILING) < 0 and not declined


def _backend_failures(item: Item) -> Iterator[Item]:
    return (failure for failure in item["failures"] if failure["outcome"] in _FAILING)


def _rules(items: Iterable[Item]) -> set[str | None]:
    """By their reasons, since their lines move. None stands for any failure without a rule."""
    return {failure.get("reason") for item in items for failure in _backend_failures(item)}


def _failed(item: Item) -> set[str]:
    return {json.dumps(failure["params"], sort_keys=True) for failure in _backend_failures(item)}


def _has_unknown_failure(item: Item) -> bool:
    return not all(failure["known"] for failure in _backend_failures(item))
