"""Works out what a known-failure file must gain to cover a run, and what it no longer needs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from conformance.outcomes import Outcome
from conformance.running.known_failures import (
    KnownFailures,
    identity_of,
    is_excusable,
    shipped_params,
    verdict_of,
)
from conformance.running.rules import PlacedRule
from conformance.running.signatures import ANY_CHECK, Signature, drawing_options, item_name
from conformance.runs import Record, Run

Marks = dict[str, set[str]]
"""By item."""
UNEXPLAINED = "Not looked into."
_WRITTEN_KEYS = {"format", "op", "graph", "outcome", "symptom", "reason", "drawn_with", "checks"}


@dataclass
class NewRule:
    example: Signature
    reason: str
    drawn_with: str
    names: set[str] = field(default_factory=set)
    """Of its ops, or of its graphs."""
    checks: Marks = field(default_factory=dict)


def failures_of(run: Run) -> Iterator[tuple[Signature, Record]]:
    """Those that a rule can excuse, in an order that does not depend on the workers."""
    for item in sorted(run.items, key=lambda item: item["id"]):
        for failure in item["failures"]:
            if is_excusable(verdict := verdict_of(failure)):
                yield Signature(identity_of(item), verdict), failure


class Changes:
    def __init__(self, run: Run, known: KnownFailures, any_params: bool) -> None:
        self._run, self._known, self._any_params = run, known, any_params
        self._drawn_with = drawing_options(run.header)
        self._by_place = {placed.place: placed for placed in known.rules}
        self._new: dict[tuple[object, ...], NewRule] = {}
        self._used: dict[PlacedRule, set[tuple[str, str]]] = defaultdict(set)
        self.gained: dict[PlacedRule, Marks] = defaultdict(dict)
        self.added = 0
        """The failures that the file did not cover."""
        for failure, record in failures_of(run):
            self._take(failure, record)

    @property
    def new_rules(self) -> list[NewRule]:
        def order(rule: NewRule) -> tuple[object, ...]:
            identity = rule.example.identity
            return identity.format, bool(identity.graph), sorted(rule.names), min(rule.checks)

        return sorted(self._new.values(), key=order)

    def stale(self) -> dict[PlacedRule, Marks]:
        """The listed checks that ran and did not fail so; none for an idle rule that lists none."""
        if self._run.is_fuzzing:
            return {}  # which checks ran depended on the failures before them, or on the clock
        ran = [item for item in self._run.items if _ran_in_full(item)]
        names = {item_name(identity_of(item)) for item in ran if item["counts"]}
        in_scope = self._known.in_scope(ran, self._run.header)
        stale: dict[PlacedRule, Marks] = {}
        for placed in (placed for placed in self._known.rules if placed in in_scope):
            used = self._used[placed]
            idle = {
                item: unused
                for item, marks in placed.rule.checks.items()
                if item in names and (unused := {m for m in marks if (item, m) not in used})
            }
            if idle or not used:
                stale[placed] = idle
        return stale

    def _take(self, failure: Signature, record: Record) -> None:
        covering = self._covering(failure, record)
        for placed in covering:
            self._used[placed] |= {(failure.item, failure.mark), (failure.item, ANY_CHECK)}
        if any(not (self._any_params and _is_exact(placed, failure)) for placed in covering):
            return
        self.added += 1
        mark = ANY_CHECK if self._any_params else failure.mark
        alike = [p for p in self._known.about(failure.identity) if _is_alike(p, failure)]
        for placed in alike:
            rule = placed.rule
            if rule.drawn_with == self._drawn_with and rule.model_fields_set <= _WRITTEN_KEYS:
                self.gained[placed].setdefault(failure.item, set()).add(mark)
                return
        reason = alike[0].reason if alike else record.get("reason") or _cause(failure, record)
        self._new_rule(failure, reason).checks.setdefault(failure.item, set()).add(mark)

    def _covering(self, failure: Signature, record: Record) -> list[PlacedRule]:
        identity = failure.identity
        if failure.verdict.model_text:
            # The record does not say how each node was drawn, so the run's own word is taken.
            rules = [p for p in self._known.covering(failure) if p.lists_checks]
            placed = self._by_place.get(record.get("rule", ""))
            agrees = placed and not placed.lists_checks and placed.reason == record.get("reason")
            return [*rules, placed] if placed and agrees else rules
        conditional = any(placed.rule.when for placed in self._known.about(identity))
        described = conditional and len(identity.ops) == 1 and not identity.graph
        params = shipped_params(identity.format, identity.ops[0]) if described else ()
        return list(self._known.covering(failure, params))

    def _new_rule(self, failure: Signature, reason: str) -> NewRule:
        """One reason or one message is one fault, in whichever ops. Otherwise each op is one."""
        identity, outcome = failure.identity, failure.verdict.outcome
        names = [identity.graph] if identity.graph else identity.ops
        spans_ops = reason != UNEXPLAINED or outcome is Outcome.ERROR
        subject = bool(identity.graph), bool(names), None if spans_ops else tuple(names)
        key = identity.format, subject, outcome, failure.symptom, reason
        rule = self._new.setdefault(key, NewRule(failure, reason, self._drawn_with))
        rule.names.update(names)
        return rule


def _ran_in_full(item: Record) -> bool:
    return all(is_excusable(verdict_of(failure)) for failure in item["failures"])


def _is_exact(placed: PlacedRule, failure: Signature) -> bool:
    return placed.lists_checks and ANY_CHECK not in placed.rule.checks[failure.item]


def _is_alike(placed: PlacedRule, failure: Signature) -> bool:
    """The rule lists other checks of this item that fail in this way."""
    rule = placed.rule
    same_way = rule.outcome == [failure.verdict.outcome] and rule.symptom == failure.symptom
    return same_way and failure.item in rule.checks


def _cause(failure: Signature, record: Record) -> str:
    """The run's own finding, where it says more than the op and the symptom."""
    group = record.get("group", "").removeprefix(f"{failure.identity.format}: ")
    if not group or group.startswith(("error: ", f"{failure.identity.format} ")):
        return UNEXPLAINED
    return f"It seems that {group}."
