"""Reductions over axes, and running ones along an axis."""

from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import running, sizes_of, squares_leave_range
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.ops import folding
from conformance.formats.tensorflow.ops.folding import Fold
from conformance.formats.tensorflow.registry import Call, reference

# Below this, a float64 root is never rounded up to the next whole number.
_EXACT_SQUARES = 2.0**52


def _over(call: Call, axes: Array) -> Fold:
    named, keepdims = tuple(axes.ravel().tolist()), call.get("keep_dims")

    def fold(operation: np.ufunc, x: Array, initial: Any) -> Array:
        return np.asarray(operation.reduce(x, named, x.dtype, keepdims=keepdims, initial=initial))

    return fold


def _running(call: Call, axis: Array) -> Fold:
    return lambda operation, x, initial: running(call, operation, x, axis.item(), initial)


@reference("Sum", "Mean", "Prod")
def reduce_arithmetically(call: Call, x: Array, axes: Array) -> Answer:
    fold = _over(call, axes)
    if call.op == "Mean":
        return folding.mean(call, fold, x)
    return folding.total(call, fold, x) if call.op == "Sum" else folding.product(call, fold, x)


@reference("Max", "Min")
def reduce_extreme(call: Call, x: Array, axes: Array) -> Answer:
    # The documentation of tf.reduce_max and tf.reduce_min shows that NaN is passed on.
    fold = _over(call, axes)
    return Answer(folding.extreme(call, fold, x), undefined=folding.counts(fold, x) == 0)


@reference("All", "Any")
def reduce_logically(call: Call, x: Array, axes: Array) -> Array:
    every = call.op == "All"
    return _over(call, axes)(np.logical_and if every else np.logical_or, x, every)


@reference("EuclideanNorm")
def euclidean_norm(call: Call, x: Array, axes: Array) -> Answer:
    fold = _over(call, axes)
    squares = fold(np.add, np.asarray(sizes_of(x) ** 2), 0)
    y = np.sqrt(squares)
    if not call.dtype().inexact:
        undefined = may_overflow(call, squares) | (squares >= _EXACT_SQUARES)
        return Answer(np.where(undefined, 0, y).astype(x.dtype), undefined=undefined)
    count, nonzero = folding.counts(fold, x), fold(np.logical_or, np.asarray(x != 0), False)
    undefined = squares_leave_range(call, squares, count, nonzero)
    return Answer(np.asarray(y, x.dtype), terms=Terms(y, y / 2, count), undefined=undefined)


@reference("Cumsum", "Cumprod")
def accumulate(call: Call, x: Array, axis: Array) -> Answer:
    combine = folding.total if call.op == "Cumsum" else folding.product
    return combine(call, _running(call, axis), x)


@reference("CumulativeLogsumexp")
def cumulative_logsumexp(call: Call, x: Array, axis: Array) -> Answer:
    fold, dtype = _running(call, axis), call.dtype()
    y = fold(np.logaddexp, x, -np.inf)
    neutral = y == -np.inf
    # The running value is kept as a logarithm, which each step rounds at its own size.
    size = np.where(neutral, 1.0, 1 + np.abs(y))
    largest = np.where(neutral, 0.0, np.abs(fold(np.maximum, x, -np.inf)))
    # The least number may stand for -inf, and a bound around it admits both. Beside so large an
    # element no bound would seem wide, and those of 16-bit types can be.
    return Answer(
        np.where(neutral, dtype.min, y),
        terms=Terms(size + largest, size, folding.counts(fold, x)),
        undefined=neutral & (dtype.bits < 32),
    )
