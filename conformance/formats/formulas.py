"""Arithmetic that the references of both formats need."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array, DType, as_wide
from conformance.formats.calls import Call
from conformance.formats.roundoff import roundoff
from conformance.formats.stages import error_of, lost_near_zero, may_overflow

_SLIDING_SUM_REACH = 16
_LARGEST_CLOSED_FORM = 4
COMPLEX_ROUNDINGS = 3
"""A complex product is off by up to sqrt(5) roundings."""


def is_power_of_two(x: Array | float) -> Array:
    return np.asarray(np.abs(np.frexp(x)[0]) == 0.5)


def all_whole(*arrays: Array | float) -> bool:
    return all((np.rint(array) == array).all() for array in arrays)


def zero_of(dtype: np.dtype[Any]) -> Array:
    """0, false or the empty string."""
    return np.array("" if dtype.kind == "O" else 0).astype(dtype)


def position_slack(extent: Any) -> Any:
    """How far rounding may move a position that is computed from numbers of this size."""
    return 4 * DTYPES["float32"].epsilon * extent


def sizes_of(x: Array) -> Array:
    return np.asarray(np.abs(as_wide(x)))


def squares_leave_range(call: Call, total: Array, count: Array | int, nonzero: Array) -> Array:
    """Where a sum of squares may overflow, or lose more than a rounding to underflow."""
    dtype = call.dtype()
    lost = count * lost_near_zero(call, dtype) > call.arithmetic.epsilon(dtype) * total
    return np.asarray(may_overflow(call, total) | (lost & nonzero))


def running(call: Call, operation: np.ufunc, x: Array, axis: int, initial: Any) -> Array:
    """Accumulated along the axis, as the attributes `reverse` and `exclusive` say."""
    order = slice(None, None, -1 if call.get("reverse") else 1)
    results = operation.accumulate(x.swapaxes(axis, 0)[order], 0, x.dtype)
    if call.get("exclusive"):
        results = np.concatenate([np.full_like(results[:1], initial), results[:-1]])
    return results[order].swapaxes(0, axis)


def progression(first: float, step: float, count: int) -> Answer:
    """It may be a running sum, so the error may grow as in one."""
    steps = np.arange(count)
    size = abs(first) + steps * abs(step)
    whole = first.is_integer() and step.is_integer()
    return Answer(first + steps * step, terms=Terms(size, size, steps, whole))


def product(call: Call, x: Array, multiply: Callable[[Array], Array], count: Array | int) -> Answer:
    """`multiply` of x, left open where some order of the factors leaves the type's range."""
    dtype, y, sizes = call.dtype(), multiply(x), sizes_of(x)
    undefined = may_overflow(call, multiply(np.asarray(np.maximum(sizes, 1.0))))
    if not dtype.inexact:
        return Answer(y, undefined=undefined)
    least = call.arithmetic.storage(dtype).smallest_normal
    if dtype.kind == "complex":
        # The smaller part underflows before the modulus does.
        count, least = count * COMPLEX_ROUNDINGS, least / dtype.epsilon
    underflows = multiply(np.asarray(np.minimum(sizes, 1.0))) < least
    undefined = undefined | (underflows & (multiply(np.asarray(np.sign(sizes))) != 0))
    return Answer(y, terms=Terms(np.abs(y), np.abs(y), count), undefined=undefined)


def remainder_by_formula(call: Call, a: Array, b: Array, remainder: Array) -> Answer:
    """The exact remainder, with room for a - q b, in which q and q b may be rounded."""
    size = np.abs(remainder)
    inexact = np.isfinite(remainder) & np.isfinite(b) & (remainder != a)
    step = roundoff(call.arithmetic, call.dtype()).step
    error = np.where(inexact, step * (np.abs(a - remainder) + size), 0.0)
    # This near to a multiple of b, the rounded quotient may be the next whole number.
    margin = np.where(remainder == 0, np.abs(b), np.minimum(size, np.abs(b) - size))
    undefined = inexact & (margin <= error)
    return Answer(remainder, error=np.where(remainder == 0, 0.0, error), undefined=undefined)


def response_normalized(call: Call, x: Array, axis: int, size: int, alpha: float) -> Answer:
    """x / (bias + alpha s)^beta, where s sums the squares of `size` neighbours along the axis."""
    bias, beta, x = call.get("bias"), call.get("beta"), x.swapaxes(axis, -1)
    squares, totals, channels = x * x, np.zeros_like(x), x.shape[-1]
    for offset in range(max(-((size - 1) // 2), 1 - channels), min(size // 2 + 1, channels)):
        start, end = max(-offset, 0), channels - max(offset, 0)
        totals[..., start:end] += squares[..., start + offset : end + offset]
    base = bias + alpha * totals
    divisor = base**beta
    y = x / divisor
    magnitude = np.abs(y) * (1 + abs(beta) * (1 + np.abs(np.log(base))))
    undefined = may_overflow(call, reduce(np.maximum, (totals, base, divisor, 1 / divisor)))
    # A sum that slides along the channels has added and taken away each earlier square, and
    # keeps their rounding errors. That is allowed for while they are of the size of its own.
    earlier = bias + alpha * np.maximum.accumulate(totals, -1)
    drift = np.abs(beta * y) * np.fmin(earlier / base, _SLIDING_SUM_REACH)
    count = np.broadcast_to(size + 2 * np.arange(channels), x.shape)
    y, undefined, magnitude, drift, count = (
        array.swapaxes(-1, axis) for array in (y, undefined, magnitude, drift, count)
    )
    return Answer(y, terms=Terms(magnitude, drift, count), undefined=undefined)


def log_probabilities(x: Array, axes: int | tuple[int, ...]) -> Array:
    shifted = x - x.max(axes, keepdims=True, initial=-np.inf)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axes, keepdims=True)))


def spectrum_terms(y: Array, total: Array, norm: Array, scale: float, count: int) -> Terms:
    """Of a Fourier transform, from the sum and the Euclidean norm of the sizes of its input."""
    # A fast transform spreads its errors over all bins, so none is more exact than a typical one.
    magnitude = np.maximum(np.abs(y), scale * norm)
    # The formula's angles reach 2 pi count, and may each be off by two roundings of that size.
    return Terms(magnitude, scale * (total + 8 * np.pi * norm), count)


def determinant_error(
    call: Call, working: DType, matrices: Array, singular: Array, shift: Array
) -> tuple[Array, Array]:
    """What the method brings, short of rounding the product of pivots; and where it may overflow.

    A stable factorization is exact for a nearby matrix, whose singular values are within `shift`.
    """
    moved = singular + shift
    largest = np.maximum(singular, 1.0).prod(-1)  # the pivots may be multiplied in any order
    error = moved.prod(-1) * (shift / moved).sum(-1) + lost_near_zero(call, working) * largest
    if matrices.shape[-1] <= _LARGEST_CLOSED_FORM:
        # Expansion by minors adds products that the product of the rows' sums holds too.
        error = error + error_of(call, working, Terms(np.abs(matrices).sum(-1).prod(-1), 0.0))
    return error, may_overflow(call, largest)
