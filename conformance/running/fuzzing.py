"""Draws an item's samples through Hypothesis, which then shrinks a failure."""

import contextlib
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import hypothesis
from hypothesis import strategies

from conformance.lockstep import finished
from conformance.outcomes import Outcome
from conformance.running.checks import Check, Verdict
from conformance.running.generated import GeneratedItem
from conformance.running.making import CheckMaker
from conformance.running.settings import Settings
from conformance.sampling.choices import Chooser, Site, SweepChooser

_PROBES = 3
_EXTREMES_EVERY = 5
_OPENING_CHECKS = 64
_EXAMPLES_A_ROUND = 200


class _Found(Exception):
    """Tells Hypothesis that this example fails."""


class _Stop(BaseException):
    """Ends the search. Hypothesis would take an Exception for one more failure to shrink."""


@cache
def _below(count: int) -> strategies.SearchStrategy[int]:
    return strategies.integers(0, count - 1)


@dataclass(frozen=True)
class _HypothesisChooser:
    draw: strategies.DrawFn

    def index(self, count: int, site: Site) -> int:
        return self.draw(_below(count)) if count > 1 else 0


@strategies.composite
def _calls(draw: strategies.DrawFn, test: Callable[[Chooser], None]) -> None:
    """The test runs inside a strategy, where a draw costs much less than one from `data()`."""
    try:
        test(_HypothesisChooser(draw))
    except (_Found, hypothesis.errors.HypothesisException):
        raise
    except Exception as error:
        raise _Stop from error


def _search(test: Callable[[Chooser], None], seed: str, examples: int) -> None:
    # Every setting is given: with CI=true, the default ones repeat the same examples in each run.
    @hypothesis.seed(zlib.crc32(seed.encode()))
    @hypothesis.settings(
        max_examples=examples,
        deadline=None,
        database=None,
        derandomize=False,
        phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
        suppress_health_check=list(hypothesis.HealthCheck),
        report_multiple_bugs=False,
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(_calls(test))
    def search(_: None) -> None:
        pass

    try:
        # A failure that does not come back is still a failure.
        with contextlib.suppress(_Found, hypothesis.errors.Flaky):
            search()
    except _Stop as stop:
        if stop.__cause__:
            raise stop.__cause__ from None


def explore(
    item: GeneratedItem,
    settings: Settings,
    run: Callable[[Check | Verdict], Verdict],
    deadline: float,
) -> list[Verdict]:
    """All verdicts up to the deadline, unless the backend plainly does not support the cell."""
    combinations = item.combinations()
    maker = CheckMaker(item.recipe, settings)
    seed = f"{item.identity.id} {settings.seed}"
    # Hypothesis begins with its simplest examples, which a short time would not get past.
    opening, verdicts = SweepChooser(seed), list[Verdict]()

    def is_over() -> bool:
        declined = all(verdict.outcome is Outcome.UNSUPPORTED for verdict in verdicts)
        return len(verdicts) >= _PROBES and (declined or time.monotonic() > deadline)

    def test(chooser: Chooser) -> None:
        pins = combinations[chooser.index(len(combinations), ("combination", 0))]
        number = 1 if len(verdicts) % _EXTREMES_EVERY == 1 else len(verdicts)
        verdicts.append(run(finished(maker.making_nth(number, chooser, pins))))
        if is_over():
            raise _Stop

    with contextlib.suppress(_Stop):
        for _ in range(_OPENING_CHECKS):
            test(opening)
    while not is_over():
        _search(test, f"{seed} {len(verdicts)}", _EXAMPLES_A_ROUND)
    return verdicts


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

    def test(chooser: Chooser) -> None:
        nonlocal smallest, deadline
        if smallest and time.monotonic() > deadline:
            raise _Stop
        pins = combinations[chooser.index(len(combinations), ("combination", 0))]
        verdict = run(item.check(chooser, pins, settings))
        if smallest is None and not is_new_failure(verdict):
            verdicts.append(verdict)
        elif smallest is None or (verdict.outcome is smallest.outcome and is_new_failure(verdict)):
            deadline = deadline or time.monotonic() + settings.shrink_time
            smallest = verdict
            raise _Found

    _search(test, f"{item.identity.id} {settings.seed}", settings.fuzz or 1)
    return [*verdicts, smallest] if smallest else verdicts
