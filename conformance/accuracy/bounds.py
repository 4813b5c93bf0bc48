"""Turns an answer and its error terms into the distance that a result may be from it."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from conformance.accuracy.expected import Expected, Terms
from conformance.dtypes import DTYPES, Array, DType, dtype_of, widen

_FLOAT32, _FLOAT64 = DTYPES["float32"], DTYPES["float64"]
UNDERFLOWS = 64
"""What each step may lose near zero adds up, and must not leave a result of zeros unjudged."""


class Arithmetic(Struct, frozen=True):
    """How the backend says that it computes."""

    precision: str | None = None
    """What float32 is computed in: float16, bfloat16 or tf32."""
    narrow_sums: bool = False
    """Sums of float16 and bfloat16 are kept in those types."""
    fused: bool = False
    """The model has several ops, which the backend may join and reorder."""

    def lowers(self, dtype: DType) -> bool:
        return self.precision is not None and dtype is _FLOAT32

    def held_in(self, dtype: DType) -> DType:
        """A type whose values the backend keeps exactly. tf32 has float16's significand."""
        if not self.lowers(dtype):
            return dtype
        return DTYPES["bfloat16" if self.precision == "bfloat16" else "float16"]

    def epsilon(self, dtype: DType) -> float:
        return self.held_in(dtype).epsilon

    def storage(self, dtype: DType) -> DType:
        """The type whose range limits the computation."""
        return dtype if self.precision == "tf32" else self.held_in(dtype)

    def sums_narrowly(self, dtype: DType) -> bool:
        if self.precision in ("float16", "bfloat16"):
            return dtype.bits <= 32
        return self.narrow_sums and dtype.bits < 32


def underflow(dtype: DType) -> float:
    """What may be lost near zero. Types with float32's range may flush subnormals."""
    if dtype.smallest_normal <= _FLOAT32.smallest_normal:
        return dtype.smallest_normal
    return 2 * dtype.smallest_normal * dtype.epsilon


def integer_margin(dtype: DType) -> float:
    """The share of an integer type's range that float64 can tell from what lies beyond it."""
    return 1 - 2.0**-40 if dtype.bits == 64 else 1


def either(first: Array | bool | None, second: Array | bool | None) -> Array | None:
    """The union of two masks; None if it is empty."""
    if first is None and second is None:
        return None
    mask = np.asarray(second if first is None else first if second is None else first | second)
    return mask if np.count_nonzero(mask) else None


def with_undefined(expected: Expected, mask: Array | bool | None) -> Expected:
    if mask is None and expected.undefined is None:
        return expected
    union = either(expected.undefined, mask)
    if union is not None and union.shape != expected.value.shape:
        union = np.broadcast_to(union, expected.value.shape)
    return expected if union is expected.undefined else replace(expected, undefined=union)


def without_overflow(expected: Expected, arithmetic: Arithmetic) -> Expected:
    """A rewrite may avoid an infinity or a NaN that the ops give one by one, or bring one."""
    dtype = dtype_of(expected.value)
    if not dtype.inexact or dtype.bits < 16:
        return expected
    limit = arithmetic.storage(dtype).max / 2
    size = np.abs(widen(expected.value))
    if expected.allowed is not None:
        # So wide a bound comes from terms that overflow if they are scaled before they cancel.
        size = np.maximum(size, expected.allowed / arithmetic.epsilon(dtype))
    return with_undefined(expected, ~(size < limit))


def bounded(
    centre: Array, terms: Terms, dtype: DType, working: DType, arithmetic: Arithmetic
) -> Expected:
    """The bound for a result of type `dtype`, where the coarsest operand is of type `working`."""
    magnitude, epsilon, storage = (
        terms.magnitude,
        arithmetic.epsilon(working),
        arithmetic.storage(working),
    )
    floor = resolution = max(underflow(storage), underflow(dtype))
    base = _FLOAT64 if working.bits == 64 else _FLOAT32
    scale = 2 if base is _FLOAT64 else 1
    allowed = 8 * scale * base.epsilon * magnitude + floor
    rounding = 2 * epsilon * magnitude if epsilon > base.epsilon else 0.0
    undefined = None
    if terms.accumulated is not None:
        step = epsilon if arithmetic.sums_narrowly(working) else scale * base.epsilon
        rounding = rounding + terms.count * (step / 2) * terms.accumulated
        if terms.whole:
            # While they fit the significand, all partial sums are exact, in any order.
            # Not once a neighbouring scale is folded into the terms.
            rounding = np.where((magnitude <= 2 / epsilon) & (not arithmetic.fused), 0.0, rounding)
            resolution = 0.25
        # Each term may be flushed to zero.
        rounding = rounding + terms.count * base.smallest_normal
        resolution = max(
            resolution, float(np.max(terms.count, initial=0) + 1) * base.smallest_normal
        )
        largest = np.maximum(magnitude, terms.accumulated * (terms.count if terms.divided else 1))
        undefined = either(None, ~(largest < min(storage.max, dtype.max) / 2))
    if terms.squares is not None:
        undefined = either(undefined, ~(terms.squares < base.max / 2))
    if terms.folded is not None:
        rounding = rounding + 2 * base.smallest_normal  # its products with x and with the mean
        resolution = max(resolution, 3 * base.smallest_normal)
        undefined = either(undefined, (terms.folded > 0) & (terms.folded < base.smallest_normal))
    if storage is not working:
        undefined = either(undefined, np.abs(centre) > storage.max / 2)
    allowed = np.asarray(allowed + rounding)
    if allowed.shape != centre.shape:
        allowed = np.broadcast_to(allowed, centre.shape)
    return Expected(centre.astype(dtype.numpy), centre, allowed, undefined, resolution)


def within(centre: Array, error: Array, dtype: DType, arithmetic: Arithmetic) -> Expected:
    storage = arithmetic.storage(dtype)
    floor, undefined = underflow(storage), ~np.isfinite(error)
    if storage is not dtype:
        undefined = undefined | (np.abs(centre) > storage.max / 2)
    allowed = np.broadcast_to(np.where(undefined, 0.0, error) + floor, centre.shape)
    value, resolution = centre.astype(dtype.numpy), UNDERFLOWS * floor
    return Expected(value, centre, allowed, either(None, undefined), resolution)


def correctly_rounded(centre: Array, dtype: DType) -> Expected:
    """The nearest value of the type, or another that is as near."""
    value = centre.astype(dtype.numpy)
    floor = underflow(dtype)
    distance = np.abs(value.astype(centre.dtype) - centre)
    size = np.abs(centre)
    # Narrow types are mostly reached through float32, and rounding twice can cross a tie.
    slack = 2 * _FLOAT32.epsilon * size if dtype.bits < 32 else 0.0
    allowed = np.where((distance > 0) & (distance < np.inf), distance + slack, 0.0)
    allowed = np.where((size > 0) & (size < dtype.smallest_normal), allowed + floor, allowed)
    return Expected(value, centre, allowed, resolution=2 * floor)


def interval(value: Array, low: Array, high: Array) -> Expected:
    low, high = low.astype(np.float64), high.astype(np.float64)
    same = low == high
    # Either neighbour may be a NaN or an infinity, and then no distance describes the pair.
    undefined = either(None, ~same & ~np.isfinite(high - low) & ~(np.isnan(low) & np.isnan(high)))
    centre = np.where(same, low, low / 2 + high / 2)
    allowed = np.where(same, 0.0, np.maximum(np.abs(high - centre), np.abs(centre - low)))
    return Expected(value, centre, allowed, undefined)
