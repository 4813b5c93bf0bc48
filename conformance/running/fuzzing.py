"""Draws an item's samples through Hypothesis, which then shrinks a failure."""

import contextlib
import time
import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache

import hypothesis
from hypothesis import strategies

from conformance.running.checks import Check, Verdict
from conformance.running.generated import GeneratedItem
from conformance.running.settings import Settings

_SHRINK_SECONDS = 20.0


class _Found(Exception):
    """Tells Hypothesis that this example fails."""


class _Stop(BaseException):
    """Ends the search. Hypothesis would take an Exception for one more failure to shrink."""


@cache
def _below(count: int) -> strategies.SearchStrategy[int]:
    return strategies.integers(0, count - 1)


@dataclass(frozen=True)
class _HypothesisChooser:
    data: strategies.DataObject

    def index(self, count: int, site: Hashable) -> int:
        return self.data.draw(_below(count))


def fuzz(
    item: GeneratedItem,
    settings: Settings,
    run: Callable[[Check | Verdict], Verdict],
    is_new_failure: Callable[[Verdict], bool],
) -> list[Verdict]:
    """The verdicts up to the first new failure, with that one shrunk."""
    combinations = item.combinations()
    verdicts: list[Verdict] = []
    smallest: Verdict | None = None
    deadline = 0.0

    @hypothesis.seed(zlib.crc32(f"{item.identity.id} {settings.seed}".encode()))
    @hypothesis.settings(
        max_examples=settings.fuzz or 1,
        deadline=None,
        database=None,
        derandomize=False,
        phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
        suppress_health_check=list(hypothesis.HealthCheck),
        report_multiple_bugs=False,
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategies.data())
    def search(data: strategies.DataObject) -> None:
        nonlocal smallest, deadline
        if smallest and time.monotonic() > deadline:
            raise _Stop
        chooser = _HypothesisChooser(data)
        pins = combinations[chooser.index(len(combinations), "combination")]
        try:
            verdict = run(item.check(chooser, pins, settings))
        except hypothesis.errors.HypothesisException:
            raise
        except Exception as error:
            raise _Stop from error
        if smallest is None and not is_new_failure(verdict):
            verdicts.append(verdict)
        elif smallest is None or (verdict.outcome is smallest.outcome and is_new_failure(verdict)):
            deadline = deadline or time.monotonic() + _SHRINK_SECONDS
            smallest = verdict
            raise _Found

    try:
        # A failure that does not come back is still a failure.
        with contextlib.suppress(_Found, hypothesis.errors.Flaky):
            search()
    except _Stop as stop:
        if stop.__cause__:
            raise stop.__cause__ from None
    return [*verdicts, smallest] if smallest else verdicts
