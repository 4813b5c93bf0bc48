"""Elementary functions of each element, real or complex."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.accuracy.models import ERROR_MODELS, Run
from conformance.dtypes import Array, widen
from conformance.formats.elementary import FUNCTIONS, each, error_function, has_no_opposite
from conformance.formats.stages import lost_near_zero, may_overflow
from conformance.formats.tensorflow.registry import Call, reference

Function = Callable[[Array], Any]


def conditioned(function: Function, x: Array, y: Array) -> Any:
    """M of the `conditioned` error model, for a reference that adds to it."""
    terms = ERROR_MODELS["conditioned"].terms
    assert terms
    return terms(Run([x], [Answer(y)], lambda inputs: [Answer(function(inputs[0]))]))[0].magnitude


def _square_is_lost(call: Call, z: Array) -> Any:
    """Where a^2 + b^2, by which the modulus is defined, leaves the range of the type."""
    square = np.square(np.abs(z))
    return may_overflow(call, square) | ((z != 0) & (square < lost_near_zero(call, call.dtype())))


def by_modulus(call: Call, z: Array, y: Array, magnitude: Array, undefined: Any = False) -> Answer:
    """A complex result. Nothing says what its parts are at a pole or after an overflow."""
    # Both parts may be flushed to zero.
    flushed = np.minimum(np.abs(y), lost_near_zero(call, call.dtype())) / call.dtype().epsilon
    undefined = undefined | may_overflow(call, np.abs(y)) | _square_is_lost(call, z)
    return Answer(y, terms=Terms(magnitude + flushed), undefined=undefined)


_FUNCTIONS: dict[str, Function] = FUNCTIONS | {
    "Erf": error_function,
    "Erfc": lambda x: each(math.erfc, x),
    "Rsqrt": lambda x: 1 / np.sqrt(x),
}


def _on_cut(op: str, z: Array) -> Any:
    """Where the text does not say which side of a branch cut a number belongs to."""
    if op in ("Acos", "Asin", "Atanh"):
        return (z.imag == 0) & (np.abs(z.real) > 1)
    if op in ("Asinh", "Atan"):
        return (z.real == 0) & (np.abs(z.imag) > 1)
    if op == "Acosh":
        return (z.imag == 0) & (z.real < 1)
    if op in ("Log", "Log1p", "Rsqrt", "Sqrt"):
        # The principal value is that from above, so only a negative zero leaves a choice.
        return (z.imag == 0) & np.signbit(z.imag) & (z.real < (-1 if op == "Log1p" else 0))
    return False


@reference(*_FUNCTIONS)
def elementary(call: Call, x: Array) -> Any:
    function = _FUNCTIONS[call.op]
    y = function(x)
    if not np.iscomplexobj(x):
        # The root of a negative zero may have either sign, and so may its reciprocal.
        return Answer(y, undefined=np.asarray(np.isneginf(y))) if call.op == "Rsqrt" else y
    return by_modulus(call, x, y, conditioned(function, x, y), _on_cut(call.op, x))


@reference("Reciprocal", "Inv")
def reciprocal(call: Call, x: Array) -> Any:
    if call.dtype().kind == "int":
        # Nothing says whether a negative fraction is rounded down or towards zero.
        return Answer(np.where(np.abs(x) == 1, x, 0), undefined=(x == 0) | (x < -1))
    y = 1 / x
    return by_modulus(call, x, y, np.abs(y)) if np.iscomplexobj(x) else y


@reference("Square")
def square(call: Call, x: Array) -> Any:
    y = x * x
    return by_modulus(call, x, y, np.abs(y)) if np.iscomplexobj(x) else y


@reference("Abs", "Neg")
def change_sign(call: Call, x: Array) -> Answer:
    return Answer(np.abs(x) if call.op == "Abs" else -x, undefined=has_no_opposite(x))


@reference("Sign")
def sign(call: Call, x: Array) -> Answer:
    if not np.iscomplexobj(x):
        return Answer(np.sign(x), undefined=x != x)
    y = np.sign(widen(x))
    return by_modulus(call, widen(x), y, np.abs(y))


@reference("ComplexAbs")
def modulus(call: Call, z: Array) -> Answer:
    return Answer(np.abs(z), undefined=_square_is_lost(call, z))


@reference("Angle")
def angle(call: Call, z: Array) -> Any:
    return np.angle(z)
