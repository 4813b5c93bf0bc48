"""For ops of many steps, whose references carry an absolute error beside each value.

Charging every step the full bound of a 16-bit op would leave bfloat16 nothing to judge. Here a
step has the full float32 bound and one rounding to the narrow type.
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from msgspec import Struct

from conformance.accuracy.bounds import Arithmetic, bounded
from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.calls import Call


class Roundoff(Struct, frozen=True):
    step: float
    """The relative error of one operation."""
    wide: float
    """The part of `step` that is left if narrow types are computed in float32."""
    per_term: float
    """The relative error of a sum, for each term."""
    floor: float
    """What may be lost near zero."""
    limit: float
    """Past this, an intermediate may overflow."""


class Inexact(Struct, frozen=True):
    value: Array
    error: Array
    """NaN where there is no answer."""

    @property
    def size(self) -> Array:
        return np.asarray(np.abs(self.value) + self.error)

    def through(self, rising: Callable[[Array], Array]) -> Inexact:
        y = rising(self.value)
        low, high = rising(self.value - self.error), rising(self.value + self.error)
        return Inexact(y, np.maximum(high - y, y - low))


def exact(value: Array | float) -> Inexact:
    return Inexact(np.asarray(value), np.zeros(np.shape(value)))


@cache
def roundoff(arithmetic: Arithmetic, *dtypes: DType) -> Roundoff:
    """For values that may be held in any of these types."""
    coarsest = max(dtypes, key=arithmetic.epsilon)
    base = DTYPES["float64" if coarsest.bits == 64 else "float32"]
    wide, epsilon = _share(Terms(1.0), base, Arithmetic()), arithmetic.epsilon(coarsest)
    return Roundoff(
        step=wide + (epsilon / 2 if epsilon > base.epsilon else 0),
        wide=wide,
        per_term=_share(Terms(0.0, 1.0, 1), coarsest, arithmetic),
        floor=max(_allowed(Terms(0.0), dtype, arithmetic) for dtype in dtypes),
        limit=min(arithmetic.storage(dtype).max for dtype in dtypes) / 2,
    )


@cache
def _allowed(terms: Terms, dtype: DType, arithmetic: Arithmetic) -> float:
    allowed = bounded(np.zeros(()), terms, dtype, dtype, arithmetic).allowed
    assert allowed is not None
    return float(allowed)


def _share(terms: Terms, dtype: DType, arithmetic: Arithmetic) -> float:
    return _allowed(terms, dtype, arithmetic) - _allowed(Terms(0.0), dtype, arithmetic)


def within(call: Call, value: Array, error: Array, dtype: DType, steps: int = 1) -> Answer:
    """An output that is off by `error` before its last `steps`. A NaN there means no answer."""
    last = steps * roundoff(call.arithmetic, dtype).step * np.abs(value)
    # An infinity that is the right answer has no error, and is judged.
    return Answer(value, dtype, error=error + np.where(np.isfinite(last), last, 0.0))


def copied(value: Array) -> Answer:
    """An output that is only moved, of an op that computes its others."""
    return Answer(value, between=(value, value))
