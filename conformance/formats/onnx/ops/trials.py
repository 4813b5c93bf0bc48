"""Measures how rounding errors spread through a recurrence, by injecting them.

A worst-case bound grows exponentially with the number of steps, though real errors do not. So
values get a leading axis of trials. The first is exact, and in the others every operation is off
by a few times its greatest error. A NaN in those says that an element has no answer.
"""

from functools import cache

import numpy as np

from conformance.dtypes import Array
from conformance.formats.roundoff import Roundoff

# Equal values are rounded alike, so in some trials a whole tensor errs the same way.
_INDEPENDENT, _ALIKE = 24, 8
TRIALS = 1 + _INDEPENDENT + _ALIKE
# A rounding's deviation is about 0.4 of its greatest error, so the bound is about 7 deviations.
_AMPLITUDE = 3
_PATTERN = 4099
# Past this share of a value, or of 1, the trials no longer say how far a result may be.
_CHAOTIC = 0.125


@cache
def _signs() -> Array:
    """The pattern twice over, so that most runs of it need not wrap round."""
    signs = np.random.default_rng(0).choice((-1.0, 1.0), (TRIALS, _PATTERN))
    signs[0] = 0
    signs[-1] = 1  # and in one trial, so does every step
    return np.tile(_AMPLITUDE * signs, 2)


def spread(trials: Array) -> Array:
    """The error bound for the first trial."""
    squares = np.square(trials[1:] - trials[0])
    independent, alike = squares[:_INDEPENDENT].sum(0), squares[_INDEPENDENT:].sum(0)
    return np.asarray(np.sqrt(np.maximum(independent / _INDEPENDENT, alike / _ALIKE)))


def left_open(trials: Array, where: Array) -> Array:
    """The trials, without an answer at these elements or at any that are computed from them."""
    if not np.count_nonzero(where):
        return trials
    return np.concatenate([trials[:1], np.where(where, np.nan, trials[1:])])


class Noise:
    def __init__(self, roundoff: Roundoff) -> None:
        self.roundoff = roundoff
        self._used = 0

    def added(self, trials: Array, error: Array) -> Array:
        """The result of an operation that may be off by `error`."""
        exact, signs, start = trials[0], _signs(), self._used
        if exact.size <= _PATTERN:
            noisy = signs[:, start : start + exact.size].copy()
        else:
            noisy = signs.take(np.arange(start, start + exact.size) % _PATTERN, 1)
        noisy[-_ALIKE:] = signs[-_ALIKE:, start, None]
        self._used = (start + exact.size) % _PATTERN
        noisy = noisy.reshape(trials.shape)
        noisy *= np.copysign(error + self.roundoff.floor, exact)
        noisy += trials
        noisy[0] = exact
        return noisy

    def rounded(self, trials: Array) -> Array:
        size = np.abs(trials[0])
        return left_open(self.added(trials, self.roundoff.step * size), size > self.roundoff.limit)

    def settled(self, state: Array) -> tuple[Array, Array]:
        """A state for the next step, and its error. Open where it may overflow or is chaotic."""
        size, error = np.abs(state[0]), spread(state)
        sure = (size < self.roundoff.limit) & (error < _CHAOTIC * np.maximum(size, 1))
        return left_open(state, ~sure), np.where(sure, error, np.nan)
