"""Products, powers and other functions of two operands."""

from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.elementary import log1p
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.registry import Call, reference


def _by_modulus(size: Array) -> Terms:
    """For a complex product, each of whose four terms may be flushed to zero."""
    return Terms(size, 0.0, 4)


def squares_vanish(call: Call, z: Array) -> Any:
    """Where a complex number is so small that formulas with its squared modulus lose it."""
    dtype = call.dtype()
    return (z != 0) & (np.abs(z) < np.sqrt(dtype.smallest_normal / dtype.epsilon))


def _overflows_alone(z: Array, magnitude: Array) -> Any:
    """At the top of float64's range, where the bound cannot be worked out."""
    return np.isfinite(z) & np.isinf(magnitude)


@reference("Mul", "MulNoNan")
def multiply(call: Call, x: Array, y: Array) -> Answer:
    z = np.where(y == 0, 0, x * y) if call.op == "MulNoNan" else x * y
    return Answer(z, terms=_by_modulus(np.abs(z)) if np.iscomplexobj(z) else None)


@reference("Cross")
def cross(call: Call, a: Array, b: Array) -> Answer:
    def products(a: Array, b: Array) -> tuple[Array, Array]:
        ahead, behind = [1, 2, 0], [2, 0, 1]
        return a[..., ahead] * b[..., behind], a[..., behind] * b[..., ahead]

    added, taken = products(a, b)
    size = np.abs(products(a.astype(np.float64), b.astype(np.float64))).sum(axis=0)
    if call.dtype().inexact:
        return Answer(added - taken, terms=Terms(size, size, 2))
    below_zero = (added < taken) & (call.dtype().min == 0)
    return Answer(added - taken, undefined=may_overflow(call, size) | below_zero)


@reference("Pow")
def power(call: Call, x: Array, y: Array) -> Answer:
    if call.dtype().kind == "int":
        size = np.abs(x.astype(np.float64)) ** y
        return Answer(x ** np.maximum(y, 0), undefined=may_overflow(call, size) | (y < 0))
    if call.dtype().kind == "complex":
        return _complex_power(call, x, y)
    z, amplification = x**y, np.abs(y * np.log(np.abs(x)))
    magnitude = np.abs(z) * (1 + np.where(np.isfinite(amplification), amplification, 0))
    # C's `pow` gives these a number by decree, which the documentation does not repeat.
    by_decree = (
        (np.signbit(x) & ((x == 0) | np.isinf(x)) & (np.rint(y) != y))
        | ((x < 0) & np.isinf(y))
        | ((x == 1) & ~np.isfinite(y))
        | (~np.isfinite(x) & (y == 0))
    )
    return Answer(z, terms=Terms(magnitude), undefined=by_decree | _overflows_alone(z, magnitude))


def _complex_power(call: Call, x: Array, y: Array) -> Answer:
    logarithm = np.log(np.where(x == 0, 1, x))
    z = np.where(x == 0, 0, np.exp(y * logarithm))
    # The modulus is a product of two exponentials, either of which may leave the type's range.
    reach = np.abs(y.real * logarithm.real) + np.abs(y.imag * logarithm.imag)
    undefined = may_overflow(call, 4 * np.exp(reach)) | squares_vanish(call, x)
    undefined |= (x == 0) & ~((y.real > 0) & (y.imag == 0))
    magnitude = np.abs(z) * (1 + np.abs(y) * (1 + np.abs(logarithm)))
    return Answer(z, terms=_by_modulus(magnitude), undefined=undefined)


@reference("Xlogy", "Xlog1py")
def times_logarithm(call: Call, x: Array, y: Array) -> Answer:
    argument = y if call.op == "Xlogy" else 1 + y
    logarithm = np.log(y) if call.op == "Xlogy" else log1p(y)
    z = np.where(x == 0, 0, x * logarithm)
    # What one rounding of y does to the logarithm.
    slope = np.abs(y / argument)
    magnitude = np.abs(z) + np.abs(x) * np.where(np.isfinite(slope), slope, 0)
    if not np.iscomplexobj(z):
        return Answer(z, terms=Terms(magnitude), undefined=_overflows_alone(z, magnitude))
    # A complex infinity has no one form.
    undefined = (x != 0) & ((argument == 0) | squares_vanish(call, argument))
    undefined |= (x != 0) & squares_vanish(call, y)
    return Answer(z, terms=_by_modulus(magnitude), undefined=undefined)


@reference("Atan2")
def angle(call: Call, y: Array, x: Array) -> Answer:
    """The documented equations have many solutions at the origin, and allow both pi and -pi."""
    on_the_cut = (y == 0) & np.signbit(y) & (x < 0)
    no_direction = ((x == 0) & (y == 0)) | (np.isinf(x) & np.isinf(y))
    return Answer(np.arctan2(y, x), undefined=on_the_cut | no_direction)
