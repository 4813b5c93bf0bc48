"""The Reduce ops."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, widen
from conformance.formats.formulas import product, sizes_of, squares_leave_range
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.stages import error_of, may_overflow, unbounded

_FLOAT32_ERROR = 2.0**-21
_EXP_RANGE_OF_FLOAT64 = 700


def count_along(x: Array, axes: Sequence[int]) -> int:
    return math.prod([x.shape[axis] for axis in axes])


class Reduction(Struct, frozen=True):
    axes: tuple[int, ...]
    keepdims: bool
    count: int

    @classmethod
    def of(cls, call: Call, x: Array) -> Reduction:
        unnamed = () if call.get("noop_with_empty_axes") else range(x.ndim)
        axes = tuple(call.get("axes") or unnamed)
        return cls(axes, bool(call.get("keepdims")), count_along(x, axes))

    def fold(self, operation: np.ufunc, x: Array, **options: Any) -> Array:
        x = np.asarray(x)
        return np.asarray(
            operation.reduce(x, self.axes, x.dtype, keepdims=self.keepdims, **options)
        )

    def sum(self, x: Array) -> Array:
        return self.fold(np.add, x)


def _either_neighbour(value: Array, low: Array, high: Array, undefined: Array) -> Answer:
    """For integer results, since the text does not say how a fraction is rounded."""

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        wrong = ((actual < low) | (actual > high)) & ~undefined
        if not wrong.any():
            return None
        got, least, most = (int(np.asarray(part)[wrong][0]) for part in (actual, low, high))
        return f"{wrong.sum()} of {wrong.size} elements are off: got {got}, not {least} to {most}"

    unique = ((low == high) | undefined).all()
    return Answer(value, undefined=undefined, verify=None if unique else verify)


def _whole_near(call: Call, y: Array, slack: Array, undefined: Array) -> Answer:
    low, high = np.floor(y - slack), np.ceil(y + slack)
    undefined = undefined | may_overflow(call, np.maximum(-low, high))
    return _either_neighbour(
        np.where(undefined, 0, y).astype(call.dtype().numpy), low, high, undefined
    )


@reference("ReduceSum", "ReduceL1", "ReduceSumSquare")
def reduce_sum(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction = Reduction.of(call, x)
    addends = np.abs(x) if call.op == "ReduceL1" else x if call.op == "ReduceSum" else x * x
    return Answer(reduction.sum(addends), count=reduction.count)


@reference("ReduceMean")
def reduce_mean(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction = Reduction.of(call, x)
    total = reduction.sum(x)
    undefined = may_overflow(call, reduction.sum(sizes_of(x))) | (reduction.count == 0)
    if call.dtype().inexact:
        return Answer(total / reduction.count, count=reduction.count, undefined=undefined)
    low, remainder = np.divmod(total, max(reduction.count, 1))
    high = low + (remainder != 0)
    return _either_neighbour(np.where(total < 0, high, low), low, high, undefined)


@reference("ReduceL2")
def reduce_l2(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction = Reduction.of(call, x)
    squares = reduction.sum(sizes_of(x) ** 2)
    y = np.sqrt(squares)
    if not call.dtype().inexact:
        # The op's function takes the root in float32.
        slack = np.where(squares > 2**24, _FLOAT32_ERROR * y, 0.0)
        return _whole_near(call, y, slack, may_overflow(call, squares))
    nonzero = reduction.fold(np.logical_or, x != 0)
    undefined = squares_leave_range(call, squares, reduction.count, nonzero)
    return Answer(y, terms=Terms(y, y / 2, reduction.count), undefined=undefined)


@reference("ReduceLogSum")
def reduce_log_sum(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction, dtype = Reduction.of(call, x), call.dtype()
    total, size = reduction.sum(x), reduction.sum(sizes_of(x))
    y = np.log(total.astype(np.float64))
    if not dtype.inexact:
        return _whole_near(call, y, _FLOAT32_ERROR * y, may_overflow(call, size))
    drift = error_of(call, dtype, Terms(size, size, reduction.count)) / np.abs(total)
    drift = np.where(size == 0, 0.0, drift)
    # A sum that may have either sign has no known logarithm.
    error = unbounded(-np.log1p(-drift), ~(drift < 0.5))
    return Answer(y, error=error + error_of(call, dtype, Terms(finite_size(y))))


def finite_size(x: Array) -> Array:
    return np.where(np.isfinite(x), np.abs(x), 0.0)


@reference("ReduceLogSumExp")
def reduce_log_sum_exp(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction, wide = Reduction.of(call, x), x.astype(np.float64, copy=False)
    top = wide.max(reduction.axes, keepdims=True, initial=-np.inf)
    shift = np.where(np.isfinite(top), top, 0.0)
    total = reduction.sum(np.exp(wide - shift))
    shift = shift.reshape(total.shape)
    y = np.log(total) + shift
    # Version 18 is defined by a function that takes plain exponentials in float64.
    undefined = np.isnan(y) | ((call.version == 18) & (np.abs(shift) > _EXP_RANGE_OF_FLOAT64))
    magnitude = 1 + np.abs(shift) + finite_size(y)
    if not call.dtype().inexact:
        return _whole_near(call, y, _FLOAT32_ERROR * magnitude, undefined)
    return Answer(y, terms=Terms(magnitude, 1.0, reduction.count), undefined=undefined)


@reference("ReduceProd")
def reduce_prod(call: Call, x: Array, _axes: Array | None) -> Answer:
    reduction = Reduction.of(call, x)
    return product(call, x, lambda factors: reduction.fold(np.multiply, factors), reduction.count)


@reference("ReduceMax", "ReduceMin")
def reduce_extreme(call: Call, x: Array, _axes: Array | None) -> Answer:
    dtype = call.dtype()
    if dtype.kind == "int":
        least, greatest = dtype.min, dtype.max
    else:
        least, greatest = (-np.inf, np.inf) if dtype.inexact else (False, True)
    operation, initial = (np.maximum, least) if call.op == "ReduceMax" else (np.minimum, greatest)
    y = Reduction.of(call, x).fold(operation, widen(x), initial=initial)
    return Answer(y, undefined=y != y)
