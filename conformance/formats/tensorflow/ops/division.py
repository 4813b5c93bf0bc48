"""Quotients and remainders."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, widen
from conformance.formats.formulas import remainder_by_formula
from conformance.formats.stages import error_of
from conformance.formats.tensorflow.ops.binary_arithmetic import squares_vanish
from conformance.formats.tensorflow.registry import Call, reference


def _has_no_quotient(call: Call, x: Array, y: Array) -> Any:
    dtype = call.dtype()
    if dtype.kind == "int":
        return (y == 0) | (dtype.min < 0 and (x == dtype.min) & (y == -1))
    if dtype.kind == "complex":
        return (y == 0) | squares_vanish(call, x) | squares_vanish(call, y)
    # A runtime may multiply by the reciprocal, which for these is not a normal number.
    held, size = call.arithmetic.storage(dtype), np.abs(1 / y)
    return np.isfinite(y) & (y != 0) & ((size < held.smallest_normal) | (size > held.max))


def _truncated(x: Array, y: Array) -> Any:
    return (x - np.fmod(x, y)) // y


@reference("Div", "RealDiv")
def divide(call: Call, x: Array, y: Array) -> Answer:
    undefined = _has_no_quotient(call, x, y)
    if call.dtype().inexact:
        return Answer(x / y, undefined=undefined)
    z = _truncated(x, y)
    if call.op == "RealDiv":  # no text and no kernel says which way a negative quotient goes
        undefined = undefined | (z != x // y)
    return Answer(z, undefined=undefined)


@reference("DivNoNan", "Xdivy")
def divide_unless_zero(call: Call, x: Array, y: Array) -> Answer:
    zero = (y if call.op == "DivNoNan" else x) == 0
    return Answer(np.where(zero, 0, x / y), undefined=_has_no_quotient(call, x, y) & ~zero)


@reference("FloorDiv", "TruncateDiv")
def whole_quotient(call: Call, x: Array, y: Array) -> Answer:
    dtype, floors = call.dtype(), call.op == "FloorDiv"
    undefined = _has_no_quotient(call, x, y)
    if not dtype.inexact:
        return Answer(x // y if floors else _truncated(x, y), undefined=undefined)

    def whole(quotient: Array) -> Array:
        return widen(np.asarray((np.floor if floors else np.trunc)(quotient)).astype(dtype.numpy))

    quotient, size = x / y, np.abs(x / y)
    # Only a quotient that is itself rounded may land on the other side of a whole number.
    exact = ~np.isfinite(quotient) | (np.fmod(x, y) == 0)
    error = np.where(exact, 0, error_of(call, dtype, Terms(size)))
    ends = [whole(np.copysign(np.maximum(size + e, 0), quotient)) for e in (-error, error)]
    if floors:  # Python's `//` gives NaN for these, and floor(x / y) an infinity
        undefined = undefined | np.isinf(x)
    between = np.minimum(*ends), np.maximum(*ends)
    return Answer(whole(quotient), between=between, undefined=undefined)


@reference("FloorMod", "Mod", "TruncateMod")
def remainder(call: Call, x: Array, y: Array) -> Answer:
    z = np.mod(x, y) if call.op == "FloorMod" else np.fmod(x, y)
    if not call.dtype().inexact:
        return Answer(z, undefined=_has_no_quotient(call, x, y))
    # The text follows Python and C only "in that" q y + z = x.
    answer = remainder_by_formula(call, x, y, z)
    # By an infinity, Python and C give a number, and that identity NaN.
    return replace(answer, undefined=answer.undefined | np.isinf(y))
