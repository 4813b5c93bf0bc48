"""Sums, means, products and extremes of groups, however an op forms its groups."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, widen
from conformance.formats import formulas
from conformance.formats.formulas import all_whole, sizes_of
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.registry import Call

Fold = Callable[[np.ufunc, Array, Any], Array]
"""Combines the elements of each group by an operation, starting from the given value."""


def by_target(targets: Array, shape: Sequence[int]) -> Fold:
    """Each element has its place in the flattened result. A negative place drops it."""
    kept = targets.ravel() >= 0
    places = targets.ravel()[kept]

    def fold(operation: np.ufunc, x: Array, initial: Any) -> Array:
        result = np.full(math.prod(shape), initial, x.dtype)
        operation.at(result, places, x.ravel()[kept])
        return result.reshape(shape)

    return fold


def slice_targets(rows: Array, slice_shape: Sequence[int]) -> Array:
    """The places of the elements of whole slices, from the row that each slice belongs to."""
    width = math.prod(slice_shape)
    return rows.astype(np.int64).reshape(-1, 1) * width + np.arange(width)


def counts(fold: Fold, x: Array) -> Array:
    return fold(np.add, np.ones(x.shape), 0)


def total(call: Call, fold: Fold, x: Array, operand: int = 0) -> Answer:
    """`operand` is an input of the result's type."""
    y, count, dtype = fold(np.add, x, 0), counts(fold, x), call.dtype(operand)
    # A single term is only copied.
    size = np.where(count > 1, fold(np.add, sizes_of(x), 0), 0.0)
    if not dtype.inexact:
        return Answer(y, undefined=may_overflow(call, size, dtype))
    return Answer(y, terms=Terms(size, size, count, whole=all_whole(x)))


def mean(call: Call, fold: Fold, x: Array, by_root: bool = False) -> Answer:
    """The sum divided by the count, or by its root; 0 for an empty group."""
    y, size = fold(np.add, x, 0), fold(np.add, sizes_of(x), 0)
    count = np.maximum(counts(fold, x), 1)
    undefined = may_overflow(call, np.maximum(size, count))
    if not call.dtype().inexact:
        # Rounded toward zero, as TensorFlow divides integers.
        divisor = np.where(undefined, 1, count).astype(y.dtype)
        return Answer(np.sign(y) * (np.abs(y) // divisor), undefined=undefined)
    divisor = np.sqrt(count) if by_root else count
    typical = size / divisor
    terms = Terms(typical, typical, count)
    return Answer(y / divisor, terms=terms, undefined=undefined)


def product(call: Call, fold: Fold, x: Array) -> Answer:
    return formulas.product(call, x, lambda factors: fold(np.multiply, factors, 1), counts(fold, x))


def extreme(call: Call, fold: Fold, x: Array) -> Array:
    """The maximum or the minimum, as the op's name ends. NaN is passed on."""
    dtype = call.dtype()
    least, greatest = (-np.inf, np.inf) if dtype.inexact else (dtype.min, dtype.max)
    if call.op.endswith("Max"):
        return fold(np.maximum, widen(x), least)
    return fold(np.minimum, widen(x), greatest)
