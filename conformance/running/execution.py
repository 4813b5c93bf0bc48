"""Runs one item on a backend, and sums it up as a record of results.jsonl."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from msgspec.structs import replace

from conformance.backend.interface import Answering, Meanwhile
from conformance.errors import FileError
from conformance.outcomes import Outcome
from conformance.records import Record
from conformance.running.batches import Batches
from conformance.running.budget import Budget
from conformance.running.checks import Check, Verdict, harness_error, run_checks
from conformance.running.composed import ComposedItem
from conformance.running.generated import GeneratedItem
from conformance.running.items import Item, Skip
from conformance.running.known_failures import KnownFailures
from conformance.running.results import as_json
from conformance.running.settings import Settings
from conformance.structure.keys import ANY_BACKEND

Explain = Callable[[Item, Sequence[Verdict], Callable[[Verdict], bool]], Sequence[Record]]
"""Takes an item's new failures, and gives further keys for the record of each."""


@dataclass(frozen=True)
class Executor:
    backend: Answering
    settings: Settings
    known: KnownFailures
    explain: Explain
    budget: Budget | None
    _ahead: dict[Item, Batches] = field(default_factory=dict)

    def run(self, item: Item, following: Item | None = None) -> Record:
        """The first checks of `following` are built while the backend works on this item's last."""
        try:
            # Overflow and NaN are ordinary events here.
            with np.errstate(all="ignore"):
                verdicts = self._verdicts(item, following)
        except Skip as skip:
            return self._record(item, []) | {"skipped": str(skip)}
        except FileError as error:
            verdicts = [harness_error({}, error)]
        record = self._record(item, verdicts)
        failures = zip(record["failures"], (v for v in verdicts if v.outcome.is_failure))
        new = [(kept, v) for kept, v in failures if v.check and not kept["known"]]
        with np.errstate(all="ignore"):
            gains = self.explain(item, [v for _, v in new], partial(self._is_new_failure, item))
        for (kept, _), gained in zip(new, gains):
            kept.update(gained)
        return record | {"bound": item.tolerance.model_dump()} if item.tolerance else record

    def _verdicts(self, item: Item, following: Item | None) -> list[Verdict]:
        def run(checks: Iterable[Check | Verdict]) -> list[Verdict]:
            return self._judged(item, Batches(lambda: checks))

        settings, is_new_failure = self.settings, partial(self._is_new_failure, item)
        deadline = None
        if self.budget and item.breadth:
            if self.budget.left <= 0:
                raise Skip("the time for fuzzing was spent")
            deadline = time.monotonic() + self.budget.grant(item)
        if isinstance(item, ComposedItem):
            return item.search(settings, lambda check: run([check])[0], is_new_failure, deadline)
        if (settings.fuzz or deadline) and isinstance(item, GeneratedItem) and item.breadth:
            from conformance.running import fuzzing  # Hypothesis is slow to import

            if deadline:
                return fuzzing.explore(item, settings, run, deadline)
            return fuzzing.fuzz(item, settings, run, is_new_failure)
        return self._swept(item, None if settings.fuzz or self.budget else following)

    def _swept(self, item: Item, following: Item | None) -> list[Verdict]:
        batches = self._ahead.pop(item, None) or Batches(partial(item.checks, self.settings))
        self._ahead.clear()

        def begin_following() -> None:
            if following:
                self._ahead[following] = Batches(partial(following.checks, self.settings))
                self._ahead[following].build_ahead()

        return self._judged(item, batches, begin_following)

    def _judged(self, item: Item, batches: Batches, at_last: Meanwhile = None) -> list[Verdict]:
        def meanwhile() -> None:
            if not batches.build_ahead() and at_last:
                at_last()

        run = partial(run_checks, self.backend, item.identity.id, meanwhile=meanwhile)
        return [verdict for batch in batches for verdict in run(batch)]

    def _record(self, item: Item, verdicts: Sequence[Verdict]) -> Record:
        identity = item.identity
        record: Record = {
            "type": "item",
            "id": identity.id,
            "format": identity.format,
            "ops": list(identity.ops),
            "version": identity.version,
            "opset": identity.opset,
            "dtype": identity.dtype,
            "case": identity.case,
            "counts": dict(Counter(verdict.outcome.value for verdict in verdicts)),
            "models": len({verdict.model for verdict in verdicts} - {None}),
            "failures": [self._failure(item, v) for v in verdicts if v.outcome.is_failure],
        }
        if passed := [verdict.worst for verdict in verdicts if verdict.outcome is Outcome.PASS]:
            record["worst"] = float(f"{max(passed):.3g}")
        if identity.graph:
            record["graph"] = identity.graph
        if item.structure_for:
            stated = {ANY_BACKEND, *self.settings.backend_names} & set(item.structure_for)
            record["structure"] = "stated" if stated else "for other backends"
        declined = (Outcome.UNSUPPORTED, Outcome.UNJUDGED)
        if notes := {v.outcome.value: v.message for v in verdicts[::-1] if v.outcome in declined}:
            record["notes"] = notes
        if any(verdict.default_bound for verdict in verdicts):
            record["bound"] = "default"
        return record

    def _is_new_failure(self, item: Item, verdict: Verdict) -> bool:
        return verdict.outcome.is_failure and not self._known(item, verdict)

    def _known(self, item: Item, verdict: Verdict) -> tuple[str, str] | None:
        matches = (
            self.known.match(
                identity, replace(verdict, params={**verdict.params, **params}), item.param_names
            )
            for identity, params in verdict.parts or [(item.identity, {})]
        )
        return next(filter(None, matches), None)

    def _failure(self, item: Item, verdict: Verdict) -> Record:
        known = self._known(item, verdict)
        failure = {
            "outcome": verdict.outcome.value,
            "params": as_json(dict(verdict.params)),
            "message": verdict.message,
            "known": known is not None,
            "repro": None,
        }
        if verdict.model_text:
            failure["model"] = verdict.model_text
        return failure | dict(zip(("reason", "rule"), known or ()))
