"""The error models that a description can name under `accuracy`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from conformance.accuracy.expected import Answer, Terms, map_leaves
from conformance.dtypes import Array, dtype_of
from conformance.errors import HarnessError


class Run(Struct, frozen=True):
    """One evaluation of an op in float64, and the means to repeat it on other inputs."""

    inputs: Sequence[Any]
    answers: Sequence[Answer]
    answer: Callable[[Sequence[Any]], list[Answer]]
    """Takes inputs and returns the answer for each output."""

    def rerun(self, inputs: Sequence[Any]) -> list[Array]:
        return [answer.value for answer in self.answer(inputs)]

    def with_floats(self, change: Callable[[Array], Array]) -> list[Array]:
        """Repeat with each float input changed. Indices, axes and lengths stay as they are."""

        def changed(array: Array) -> Array:
            return np.asarray(change(array), array.dtype) if _is_float(array) else array

        return self.rerun(map_leaves(changed, list(self.inputs)))

    @property
    def x(self) -> Array:
        return np.asarray(self.inputs[0])

    @property
    def y(self) -> Array:
        return self.answers[0].value


@dataclass(frozen=True)
class ErrorModel:
    kind: Literal["moved", "exact", "rounded", "bounded"]
    terms: Callable[[Run], list[Terms]] | None = None
    shape: Literal["pointwise", "sum", "other"] = "pointwise"
    """How an output depends on the inputs, which decides how their errors reach it."""


def _is_float(array: Any) -> bool:
    return isinstance(array, np.ndarray) and dtype_of(array).inexact


def _finite(array: Array) -> Array:
    return np.where(np.isfinite(array), array, 0.0)


def _relative(run: Run) -> list[Terms]:
    return [Terms(np.abs(answer.value)) for answer in run.answers]


def _absolute(run: Run) -> list[Terms]:
    return [Terms(np.maximum(np.abs(run.y), 1.0))]


def _scaled(run: Run) -> list[Terms]:
    return [Terms(np.maximum(_finite(np.abs(run.x)), np.abs(run.y)))]


def _sensitivities(run: Run) -> Iterator[Array]:
    """abs y, and abs(x dy/dx) for each input: what one rounding of the argument does."""
    step = 2.0**-30
    yield np.abs(run.y)
    for position, array in enumerate(run.inputs):
        if _is_float(array):
            nudged = [*run.inputs]
            nudged[position] = np.asarray(array * (1 - step))
            yield _finite(np.abs(run.rerun(nudged)[0] - run.y) / step)


def _conditioned(run: Run) -> list[Terms]:
    return [Terms(reduce(np.add, _sensitivities(run)))]


def _reordered(run: Run) -> list[Terms]:
    return [Terms(reduce(np.maximum, _sensitivities(run)) / 2), *_relative(run)[1:]]


def _sums(run: Run, whole: bool) -> list[Terms]:
    counts: list[Any] = [answer.count for answer in run.answers]
    if any(count is None for count in counts):
        counts = [np.abs(ones) for ones in run.with_floats(np.ones_like)]
    magnitudes = [np.abs(magnitude) for magnitude in run.with_floats(np.abs)]
    return [Terms(size, size, count, whole) for size, count in zip(magnitudes, counts)]


def _sum(run: Run) -> list[Terms]:
    floats = [array.real for array in run.inputs if _is_float(array)]
    floats += [array.imag for array in run.inputs if _is_float(array) and array.dtype.kind == "c"]
    return _sums(run, whole=all((np.rint(array) == array).all() for array in floats))


def _mean(run: Run) -> list[Terms]:
    return [replace(terms, divided=True) for terms in _sums(run, whole=False)]


def _softmax(run: Run) -> list[Terms]:
    # x - log y is the log of the sum of exponentials, which stands in for the row's maximum.
    reach = _finite(np.abs(run.x) + np.abs(run.x - np.log(run.y)))
    count = run.answers[0].count or 1 / run.with_floats(np.zeros_like)[0]
    return [Terms(run.y * (1 + reach), run.y, count)]


def _log_softmax(run: Run) -> list[Terms]:
    count = run.answers[0].count or np.exp(-run.with_floats(np.zeros_like)[0])
    return [Terms(1 + np.abs(run.x) + np.abs(run.x - run.y) + np.abs(run.y), 1.0, count)]


def _normalization(run: Run) -> list[Terms]:
    """By given statistics. For those of the data itself, the reference uses `standardized`."""
    x, scale, bias, mean, variance = run.inputs
    magnitude = run.rerun([np.abs(x), np.abs(scale), np.abs(bias), -np.abs(mean), variance])[0]
    # Backends fold scale / deviation into one factor, which may leave the range though y does not.
    zero = np.zeros_like(mean)
    factor = run.rerun([np.ones_like(x), np.abs(scale), zero, zero, variance])[0]
    return [Terms(magnitude, factor, folded=factor), *_relative(run)[1:]]


def standardized(
    x: Array, axes: tuple[int, ...], scale: Array | float, bias: Array | float, epsilon: float
) -> Terms:
    """The terms of scale (x - mean) / sqrt(variance + epsilon) + bias, taken along `axes`."""
    deviation = np.sqrt(x.var(axes, keepdims=True) + epsilon)
    typical = np.abs(x).mean(axes, keepdims=True)
    z = np.abs(x - x.mean(axes, keepdims=True)) / deviation
    return Terms(
        np.abs(scale) * (np.abs(x) + typical * (1 + z)) / deviation + np.abs(bias),
        np.abs(scale) * (typical / deviation + z),
        x.size // max(typical.size, 1),
        squares=np.square(x).sum(axes, keepdims=True),
    )


def running_statistics(
    x: Array, axes: tuple[int, ...], mean: Array, variance: Array
) -> tuple[Terms, Terms]:
    """The terms of a stored mean and variance that are blended with those of x."""
    count = x.size // max(mean.size, 1)
    typical = np.abs(x).mean(axes).reshape(mean.shape)
    spread = x.var(axes).reshape(mean.shape)
    total = np.square(x).sum(axes).reshape(mean.shape)
    # An error of d in the mean moves the variance by d squared, and each deviation by d.
    squares = spread + 2 * typical * np.sqrt(spread) + 2.0**-12 * typical**2
    return (
        Terms(np.abs(mean) + typical, typical, count, divided=True),
        Terms(np.abs(variance) + squares, squares, count, squares=total),
    )


def _recurrent(run: Run) -> list[Terms]:
    """1 + 4P, where P is the largest change of an output for a unit of relative input noise."""
    step = 2.0**-30
    noise = np.random.default_rng(0)
    changes = [0.0] * len(run.answers)
    for _ in range(4):
        outputs = run.with_floats(lambda a: a * (1 + step * noise.uniform(-1, 1, a.shape)))
        changes = [
            max(change, np.abs(output - answer.value).max(initial=0) / step)
            for change, output, answer in zip(changes, outputs, run.answers)
        ]
    return [
        Terms(np.maximum(np.abs(answer.value), 1.0) + 4 * change, 0.0)
        for answer, change in zip(run.answers, changes)
    ]


def _stated(run: Run) -> list[Terms]:
    raise HarnessError("the error model is `stated`, but the reference states no terms")


ERROR_MODELS = {
    "moved": ErrorModel("moved"),
    "exact": ErrorModel("exact"),
    "rounded": ErrorModel("rounded", _relative),
    "relative": ErrorModel("bounded", _relative),
    "absolute": ErrorModel("bounded", _absolute),
    "scaled": ErrorModel("bounded", _scaled),
    "conditioned": ErrorModel("bounded", _conditioned),
    "sum": ErrorModel("bounded", _sum, "sum"),
    "mean": ErrorModel("bounded", _mean, "sum"),
    "softmax": ErrorModel("bounded", _softmax, "other"),
    "log_softmax": ErrorModel("bounded", _log_softmax, "other"),
    "normalization": ErrorModel("bounded", _normalization, "other"),
    "recurrent": ErrorModel("bounded", _recurrent, "other"),
    "stated": ErrorModel("bounded", _stated, "other"),
}
REORDERED = ErrorModel("bounded", _reordered)
"""In place of `rounded` among several ops, where (x + a) + b may become x + (a + b)."""
