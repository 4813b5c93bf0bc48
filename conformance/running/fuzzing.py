"""Fuzzes an item. Examples are drawn one by one, and then built and run many at a time."""

import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from conformance.lockstep import finished
from conformance.outcomes import Outcome
from conformance.running.checks import Check, Verdict
from conformance.running.generated import GeneratedItem
from conformance.running.hypothesis_search import Found, Stop, search
from conformance.running.making import CheckMaker, Making
from conformance.running.settings import Settings
from conformance.sampling.choices import Chooser, SweepChooser

Run = Callable[[Iterable[Check | Verdict]], list[Verdict]]

_PROBES = 3
_EXTREMES_EVERY = 5
_OPENING_CHECKS = 64
_MOST_TOGETHER = 64
_GROWTH = 10
_BATCH_SECONDS = 0.25


class _Example(NamedTuple):
    making: Making
    seed: str
    place: int
    """Among the examples of the search with that seed."""


class _Examples:
    def __init__(self, item: GeneratedItem, settings: Settings, with_extremes: bool) -> None:
        self.maker, self.seed = (
            CheckMaker(item.recipe, settings),
            f"{item.identity.id} {settings.seed}",
        )
        self._combinations = item.combinations()
        self._numbers = itertools.count() if with_extremes else None

    def drawn(self, chooser: Chooser) -> Making:
        maker, combinations = self.maker, self._combinations
        pins = combinations[chooser.index(len(combinations), ("combination", 0))]
        if self._numbers is None:
            return maker.past_draws(maker.making(chooser, pins))
        number = next(self._numbers)
        number = 1 if number % _EXTREMES_EVERY == 1 else number
        return maker.past_draws(maker.making_nth(number, chooser, pins))

    def __iter__(self) -> Iterator[_Example]:
        for round_ in itertools.count():
            seed, makings = f"{self.seed} {round_}", list[Making]()
            search(lambda chooser: makings.append(self.drawn(chooser)), seed)  # noqa: B023
            # Every search begins with the same example.
            for place in range(1 if round_ and len(makings) > 1 else 0, len(makings)):
                yield _Example(makings[place], seed, place)


def _next_count(done: int, start: float, seconds: float = _BATCH_SECONDS) -> int:
    """Few at first, and few on a slow backend: each one past a failure or the deadline is waste."""
    if not done:
        return _PROBES
    affordable = done * seconds / max(time.monotonic() - start, 1e-9)
    return min(_GROWTH * done, _MOST_TOGETHER, 1 + int(affordable))


def explore(item: GeneratedItem, settings: Settings, run: Run, deadline: float) -> list[Verdict]:
    """All verdicts up to the deadline, unless the backend plainly does not support the cell."""
    examples, start = _Examples(item, settings, with_extremes=True), time.monotonic()
    # A short time would not get past Hypothesis's simplest examples.
    opening = map(examples.drawn, itertools.repeat(SweepChooser(examples.seed), _OPENING_CHECKS))
    makings = itertools.chain(opening, (example.making for example in examples))
    verdicts = run(examples.maker.made(itertools.islice(makings, _PROBES)))
    while any(verdict.outcome is not Outcome.UNSUPPORTED for verdict in verdicts):
        if (left := deadline - time.monotonic()) < 0:
            break
        count = _next_count(len(verdicts), start, min(left / 2, _BATCH_SECONDS))
        verdicts += run(examples.maker.made(itertools.islice(makings, count)))
    return verdicts


def fuzz(
    item: GeneratedItem, settings: Settings, run: Run, is_new_failure: Callable[[Verdict], bool]
) -> list[Verdict]:
    """The verdicts up to the first new failure, with that one shrunk."""
    examples, verdicts = _Examples(item, settings, with_extremes=False), list[Verdict]()
    remaining, start = itertools.islice(examples, settings.fuzz), time.monotonic()
    while batch := list(itertools.islice(remaining, _next_count(len(verdicts), start))):
        for example, verdict in zip(batch, run(examples.maker.made(e.making for e in batch))):
            if is_new_failure(verdict):
                deadline = time.monotonic() + settings.shrink_time
                return [
                    *verdicts,
                    _shrunk(examples, example, verdict, run, is_new_failure, deadline),
                ]
            verdicts.append(verdict)
    return verdicts


def _shrunk(
    examples: _Examples,
    example: _Example,
    failure: Verdict,
    run: Run,
    is_new_failure: Callable[[Verdict], bool],
    deadline: float,
) -> Verdict:
    """The same seed gives the same examples, and this time Hypothesis is told which one fails."""
    places = itertools.count()

    def test(chooser: Chooser) -> None:
        nonlocal failure
        if time.monotonic() > deadline:
            raise Stop
        making = examples.drawn(chooser)
        if next(places) >= example.place:
            (verdict,) = run([finished(making)])
            if verdict.outcome is failure.outcome and is_new_failure(verdict):
                failure = verdict
                raise Found

    search(test, example.seed)
    return failure
