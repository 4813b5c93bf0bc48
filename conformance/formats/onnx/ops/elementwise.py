"""Arithmetic on each element."""

import functools
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array
from conformance.formats.elementary import FUNCTIONS, error_function, has_no_opposite
from conformance.formats.formulas import remainder_by_formula
from conformance.formats.onnx.registry import Call, reference

_UNARY = FUNCTIONS | {
    "Ceil": np.ceil,
    "Floor": np.floor,
    "Reciprocal": np.reciprocal,
    "Round": np.rint,
}
_BINARY = {"Add": np.add, "Sub": np.subtract, "Mul": np.multiply}


def aligned(call: Call, a: Array, b: Array) -> Array:
    """B, shaped for NumPy's broadcasting. Before opset 7 it lines up with A from `axis` on."""
    if "broadcast" not in call.attributes:
        return b
    if not call.get("broadcast") and a.shape != b.shape:
        raise ValueError("the shapes differ, and broadcast is off")
    axis = call.get("axis")
    if axis is None or b.size == 1:
        return b
    return b.reshape(b.shape + (1,) * (a.ndim - axis - b.ndim))


def _is_integer(x: Array) -> bool:
    return x.dtype.kind in "iu"


def _has_no_quotient(a: Array, b: Array) -> Any:
    return (b == 0) | (has_no_opposite(a) & (b == -1))


@reference(*_UNARY)
def unary(call: Call, x: Array) -> Any:
    return _UNARY[call.op](x)


@reference("Abs", "Neg")
def change_sign(call: Call, x: Array) -> Answer:
    return Answer(np.abs(x) if call.op == "Abs" else -x, undefined=has_no_opposite(x))


@reference("Sign")
def sign(call: Call, x: Array) -> Answer:
    return Answer(np.sign(x), undefined=x != x)


@reference("Erf")
def erf(call: Call, x: Array) -> Any:
    y = error_function(x)
    if not _is_integer(x):
        return y
    # Version 9 takes integers, and does not say which way the result is rounded.
    return Answer(np.trunc(y), between=(np.minimum(np.sign(y), 0), np.maximum(np.sign(y), 0)))


@reference(*_BINARY)
def binary(call: Call, a: Array, b: Array) -> Any:
    return _BINARY[call.op](a, aligned(call, a, b))


@reference("Div")
def div(call: Call, a: Array, b: Array) -> Any:
    b = aligned(call, a, b)
    if not _is_integer(a):
        return a / b
    return Answer((a - np.fmod(a, b)) // b, undefined=_has_no_quotient(a, b))


@reference("Mod")
def mod(call: Call, a: Array, b: Array) -> Answer:
    remainder = np.fmod(a, b) if call.get("fmod") else np.mod(a, b)
    if call.version >= 28 and not _is_integer(a):
        return remainder_by_formula(call, a, b, remainder)  # it is "calculated as" that
    undefined = _is_integer(a) and _has_no_quotient(a, b)
    if call.version == 10:
        # It calls a zero "dividend" platform dependent, which may as well mean the divisor.
        undefined = undefined | (a == 0) | (b == 0)
    return Answer(remainder, undefined=undefined)


@reference("Pow")
def power(call: Call, x: Array, exponent: Array) -> Answer:
    exponent = aligned(call, x, exponent)
    base, real_exponent = x.astype(np.float64, copy=False), exponent.astype(np.float64, copy=False)
    y = base**real_exponent
    if _is_integer(exponent):
        # float64 takes every large integer for an even one.
        y = np.where(exponent % 2 == 1, np.copysign(y, base), y)
    if _is_integer(x):
        return _integer_power(x, exponent, y)
    logarithm = np.log(np.abs(base))
    amplification = np.abs(real_exponent * logarithm)
    magnitude = np.abs(y) * (1 + np.where(np.isfinite(amplification), amplification, 0))
    return Answer(y, terms=Terms(magnitude), undefined=_is_convention(base, real_exponent))


def _integer_power(x: Array, exponent: Array, estimate: Array) -> Answer:
    """Exact where the power is an integer that fits, which is where it is near the estimate."""
    size = np.abs(exponent.astype(np.float64))
    # Only 0, 1 and -1 survive more than 64 steps, and for them the parity decides.
    steps = np.where(size <= 64, size, 64 + (exponent % 2 == 1))
    y = np.asarray(x ** steps.astype(x.dtype))
    return Answer(y, undefined=~(np.abs(estimate - y) <= 1e-12 * np.abs(y.astype(np.float64))))


def _is_convention(base: Array, exponent: Array) -> Any:
    """Where C's `pow` gives a number by decree, which the specification does not repeat."""
    is_fraction = np.abs(np.rint(exponent) - exponent) > 0
    return (
        (np.signbit(base) & ((base == 0) | np.isinf(base)) & is_fraction)
        | ((base < 0) & np.isinf(exponent))
        | ((base == 1) & ~np.isfinite(exponent))
        | (~np.isfinite(base) & (exponent == 0))
    )


@reference("Max", "Min")
def extreme(call: Call, *operands: Array) -> Answer:
    y = functools.reduce(np.maximum if call.op == "Max" else np.minimum, operands)
    return Answer(y, undefined=y != y)


@reference("Sum", "Mean")
def total(call: Call, *operands: Array) -> Answer:
    y, count = functools.reduce(np.add, operands), len(operands)
    return Answer(y if call.op == "Sum" else y / count, count=count)


@reference("Clip")
def clip(call: Call, x: Array, *_: Array | None) -> Answer:
    dtype, single = call.dtype(), DTYPES["float32"]
    low, high = (
        np.asarray(call.get(name, limit), x.dtype)
        for name, limit in (("min", dtype.min), ("max", dtype.max))
    )
    y = np.minimum(np.maximum(x, low), high)
    undefined = y != y
    if call.version < 13:
        undefined = undefined | (low > high)
    if call.version < 11 and dtype is not single:
        # The default limits may be those of the attribute's type, or of the tensor's.
        limit = min(dtype.max, single.max)
        undefined = undefined | ((x < -limit) & (call.get("min", single.min) == single.min))
        undefined = undefined | ((x > limit) & (call.get("max", single.max) == single.max))
    return Answer(y, undefined=undefined)
