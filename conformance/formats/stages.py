"""Bounds for ops of several steps, which may each have a precision of their own."""

import numpy as np

from conformance.accuracy import bounds
from conformance.accuracy.expected import Terms
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.calls import Call


def error_of(call: Call, dtype: DType, terms: Terms) -> Array:
    """How far off one step in this type may be; infinite where it may overflow."""
    sizes = (terms.magnitude, 0 if terms.accumulated is None else terms.accumulated, terms.count)
    origin = np.zeros(np.broadcast(*sizes).shape)
    bound = bounds.bounded(origin, terms, dtype, dtype, call.arithmetic)
    assert bound.allowed is not None
    return bound.allowed if bound.undefined is None else unbounded(bound.allowed, bound.undefined)


def unbounded(error: Array, where: Array) -> Array:
    return np.where(where, np.inf, error)


def at_least_float32(dtype: DType) -> DType:
    return dtype if dtype.bits >= 32 else DTYPES["float32"]


def may_overflow(call: Call, size: Array, dtype: DType | None = None) -> Array:
    """Where an intermediate of this size, worked out in float64, may not fit the type."""
    dtype = dtype or call.dtype()
    if dtype.inexact:
        return np.asarray(~(size < call.arithmetic.storage(dtype).max / 2))
    return np.asarray(~(size <= dtype.max * bounds.integer_margin(dtype)))


def lost_near_zero(call: Call, dtype: DType) -> float:
    return bounds.underflow(call.arithmetic.storage(dtype))
