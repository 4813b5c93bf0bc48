"""Hypothesis as a source of choices."""

import contextlib
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import hypothesis
from hypothesis import strategies

from conformance.sampling.choices import Chooser, Site

Test = Callable[[Chooser], None]
# Every setting is given: with CI=true, the default ones repeat the same examples in each run.
_SETTINGS = hypothesis.settings(
    # In a longer search most examples are small changes to the last, and give the same model.
    max_examples=9,
    deadline=None,
    database=None,
    derandomize=False,
    phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
    suppress_health_check=list(hypothesis.HealthCheck),
    report_multiple_bugs=False,
    verbosity=hypothesis.Verbosity.quiet,
)


class Found(Exception):
    """Tells Hypothesis that this example fails."""


class Stop(BaseException):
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
def _calls(draw: strategies.DrawFn, test: Test) -> None:
    """The test runs inside a strategy, where a draw costs much less than one from `data()`."""
    try:
        test(_HypothesisChooser(draw))
    except Found, hypothesis.errors.HypothesisException:
        raise
    except Exception as error:
        raise Stop from error


def _nothing(_: None) -> None:
    pass


def search(test: Test, seed: str) -> None:
    """Calls the test on a few examples, the simplest first. Shrinks one that raises `Found`."""
    given = hypothesis.given(_calls(test))(_nothing)
    seeded = hypothesis.seed(zlib.crc32(seed.encode()))(_SETTINGS(given))
    try:
        # A failure that does not come back is still a failure.
        with contextlib.suppress(Found, hypothesis.errors.Flaky):
            seeded()
    except Stop as stop:
        if stop.__cause__:
            raise stop.__cause__ from None
