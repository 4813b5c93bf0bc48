"""What the predictors of ai.onnx.ml share: scores with their errors, transforms and labels."""

from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy import bounds
from conformance.accuracy.comparison import first_difference, why_unprovable
from conformance.accuracy.expected import Answer, Expected, Terms
from conformance.dtypes import DTYPES, Array, DType, dtype_of
from conformance.formats.elementary import logistic
from conformance.formats.formulas import log_probabilities
from conformance.formats.onnx.registry import Call

FLOAT32 = DTYPES["float32"]
# SOFTMAX_ZERO is only named. It is a softmax, but for scores that a runtime takes to be zero.
_TAKEN_AS_ZERO = 1e-6
_probit = np.vectorize(NormalDist().inv_cdf, otypes=[np.float64])


class Scores(Struct, frozen=True):
    value: Array
    error: Array
    """How far a right result may be from `value`. Not finite where there is no answer."""

    @property
    def low(self) -> Array:
        return np.asarray(self.value - self.error)

    @property
    def high(self) -> Array:
        return np.asarray(self.value + self.error)

    @property
    def undefined(self) -> Array:
        return np.asarray(~np.isfinite(self.high))

    def unless(self, undefined: Array | bool) -> Scores:
        return Scores(self.value, np.where(undefined, np.inf, self.error))

    def answer(self, dtype: DType = FLOAT32) -> Answer:
        return Answer(self.value, dtype, between=(self.low, self.high), undefined=self.undefined)


def rounding_error(call: Call, terms: Terms, dtype: DType = FLOAT32) -> Array:
    """The usual bound of one step; infinite where a sum may overflow."""
    step = bounds.bounded(np.asarray(terms.magnitude), terms, dtype, dtype, call.arithmetic)
    assert step.allowed is not None
    return np.where(False if step.undefined is None else step.undefined, np.inf, step.allowed)


def weighted_sums(call: Call, x: Array, weights: Array, offsets: Array | float = 0) -> Scores:
    """Each row of x times each row of the weights."""
    x = x.astype(np.float64, copy=False)
    size = np.abs(x) @ np.abs(weights).T + np.abs(offsets)
    error = rounding_error(call, Terms(size, size, x.shape[1] + 1))
    # The scores are float32, so a runtime may narrow x first.
    too_large = np.asarray((np.abs(x) > FLOAT32.max).any(1, keepdims=True))
    return Scores(x @ weights.T + offsets, error).unless(too_large)


def transformed(call: Call, scores: Scores, name: str, dtype: DType = FLOAT32) -> Scores:
    """A `post_transform`. Each is monotonic, so it is taken at both ends of a score's error."""
    if name == "NONE":
        return scores
    undefined = scores.undefined
    if name == "LOGISTIC":
        low, value, high = map(logistic, (scores.low, scores.value, scores.high))
        terms = Terms(np.ones_like(value))
    elif name == "PROBIT":
        # By way of the inverse error function, the argument is rounded beside 1.
        reach = scores.error + rounding_error(call, Terms(1.0), dtype)
        ends = np.stack([scores.value - reach, scores.value, scores.value + reach])
        undefined = ~((ends[0] > 0) & (ends[2] < 1))
        low, value, high = _probit(np.where(undefined, 0.5, ends))
        terms = Terms(np.abs(value))
    elif name in ("SOFTMAX", "SOFTMAX_ZERO"):
        if name == "SOFTMAX_ZERO":
            undefined = undefined | (np.abs(scores.value) <= scores.error + _TAKEN_AS_ZERO)
        undefined = np.asarray(undefined.any(1, keepdims=True))
        largest = scores.value.max(1, keepdims=True)
        logs = log_probabilities(scores.value, 1)
        reach = 2 * scores.error.max(1, keepdims=True)
        low, value, high = (np.exp(np.minimum(logs + move, 0)) for move in (-reach, 0, reach))
        terms = Terms(high * (1 + np.abs(scores.value) + np.abs(largest)), high, value.shape[1])
    else:
        raise ValueError(f"there is no post_transform {name!r}")
    error = np.maximum(high - value, value - low) + rounding_error(call, terms, dtype)
    return Scores(value, error).unless(undefined)


def any_of(readings: Sequence[Scores]) -> Answer:
    """Where the text can be read in several ways: the whole output must follow one of them."""
    if len(readings) == 1:
        return readings[0].answer()
    expected = [
        Expected(scores.value.astype(np.float32), scores.value, scores.error, scores.undefined)
        for scores in readings
    ]

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        faults = [first_difference(["as first read"], [one], [actual]) for one in expected]
        return f"no reading of the specification fits; {faults[0]}" if all(faults) else None

    proves_nothing = any(why_unprovable([one]) for one in expected)
    return Answer(readings[0].value, FLOAT32, verify=verify, undefined=proves_nothing)


def class_labels(call: Call) -> Array:
    if strings := call.get("classlabels_strings"):
        return np.array(strings, object)
    return np.array(call.get("classlabels_ints") or call.get("classlabels_int64s"), np.int64)


def may_be_top(scores: Scores) -> Array:
    """For each row and class, whether a right result can have it first."""
    beaten = scores.high < scores.low.max(1, keepdims=True)
    return np.asarray(~beaten | scores.undefined.any(1, keepdims=True))


def top_class(labels: Array, scores: Scores) -> Answer:
    """Which of two classes wins a tie is not said."""
    tied = may_be_top(scores).sum(1) > 1
    return Answer(labels[scores.value.argmax(1)], dtype_of(labels), undefined=tied)
