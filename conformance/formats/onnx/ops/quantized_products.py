"""Matrix products and convolutions of quantized tensors."""

import math
from collections.abc import Callable

import numpy as np
from msgspec import Struct

from conformance.accuracy.bounds import underflow
from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array
from conformance.formats.formulas import is_power_of_two
from conformance.formats.onnx.ops.convolution import unbiased
from conformance.formats.onnx.ops.quantization import quantized
from conformance.formats.onnx.registry import Call, reference

_FLOAT32, _INT32 = DTYPES["float32"], DTYPES["int32"]
_Y_ZERO_POINT = 7


class _Sums(Struct, frozen=True):
    """In float64, which holds sums of 8-bit products exactly."""

    value: Array
    magnitude: Array
    count: int

    @property
    def may_overflow(self) -> Array:
        return np.asarray(~(self.magnitude <= _INT32.max))


def _sums(product: Callable[[Array, Array], Array], left: Array, right: Array, count: int) -> _Sums:
    return _Sums(product(left, right), product(np.abs(left), np.abs(right)), count)


def _centred(codes: Array, zero_point: Array | None, trailing: int = 0) -> Array:
    wide = codes.astype(np.float64)
    return wide if zero_point is None else wide - _aligned(zero_point, trailing)


def _aligned(parameter: Array, trailing: int) -> Array:
    """A vector runs along the axis that has `trailing` axes after it. Other ranks broadcast."""
    wide = parameter.astype(np.float64)
    if wide.ndim != 1:
        return wide
    return wide.reshape(()) if wide.size == 1 else wide.reshape(len(wide), *[1] * trailing)


def _matrix_sums(a: Array, a_zero: Array | None, b: Array, b_zero: Array | None) -> _Sums:
    return _sums(np.matmul, _centred(a, a_zero, 1), _centred(b, b_zero), a.shape[-1])


def _window_sums(
    call: Call, x: Array, x_zero: Array | None, w: Array, w_zero: Array | None
) -> _Sums:
    """Centred first, so that the padding stands for a real zero."""
    return _sums(
        lambda image, weights: unbiased(call, image, weights),
        _centred(x, x_zero),
        _centred(w, w_zero, w.ndim - 1),
        math.prod(w.shape[1:]),
    )


def _as_int32(sums: _Sums) -> Answer:
    undefined = sums.may_overflow
    return Answer(np.where(undefined, 0.0, sums.value), _INT32, undefined=undefined)


def _requantized(
    call: Call, sums: _Sums, left: Array, right: Array, y_scale: Array, ties_to_even: bool
) -> Answer:
    scale_type, target = call.dtype(1), call.dtype(_Y_ZERO_POINT)
    zero_point = _aligned(call.inputs[_Y_ZERO_POINT], 0)
    multiplier = left * right / y_scale
    ratio = sums.value * multiplier
    # The sum may be taken over dequantized float32 values, and the multiplier in its own type.
    summing = (8 + sums.count / 2) * _FLOAT32.epsilon * sums.magnitude * np.abs(multiplier)
    smallest = np.minimum(np.abs(left * right), np.abs(multiplier))
    scaling = (2 * scale_type.epsilon + underflow(scale_type) / smallest) * np.abs(ratio)
    slack = summing + scaling
    whole = call.dtype(0).kind == call.dtype(3).kind == "int"
    if target.kind == "float":
        slack = slack + _FLOAT32.epsilon * np.abs(zero_point)
    elif ties_to_even and whole:
        powers = is_power_of_two(left) & is_power_of_two(right) & is_power_of_two(y_scale)
        held = (sums.magnitude <= 2 / scale_type.epsilon) & (smallest >= scale_type.smallest_normal)
        slack = np.where(powers & held, 0.0, slack)
    undefined = ~np.isfinite(slack) | (sums.may_overflow & whole)
    return quantized(ratio, slack, zero_point, target, undefined)


@reference("MatMulInteger")
def mat_mul_integer(
    _: Call, a: Array, b: Array, a_zero: Array | None, b_zero: Array | None
) -> Answer:
    return _as_int32(_matrix_sums(a, a_zero, b, b_zero))


@reference("ConvInteger")
def conv_integer(
    call: Call, x: Array, w: Array, x_zero: Array | None, w_zero: Array | None
) -> Answer:
    return _as_int32(_window_sums(call, x, x_zero, w, w_zero))


@reference("QLinearMatMul")
def q_linear_mat_mul(call: Call, *inputs: Array) -> Answer:
    a, a_scale, a_zero, b, b_scale, b_zero, y_scale, _ = inputs
    scales = _aligned(a_scale, 1), _aligned(b_scale, 0), _aligned(y_scale, 0)
    return _requantized(call, _matrix_sums(a, a_zero, b, b_zero), *scales, ties_to_even=True)


@reference("QLinearConv")
def q_linear_conv(call: Call, *inputs: Array) -> Answer:
    x, x_scale, x_zero, w, w_scale, w_zero, y_scale, _, *rest = inputs
    sums, sides = _window_sums(call, x, x_zero, w, w_zero), x.ndim - 2
    if rest and rest[0] is not None:
        bias = _aligned(rest[0], sides)
        sums = _Sums(sums.value + bias, sums.magnitude + np.abs(bias), sums.count + 1)
    scales = _aligned(x_scale, 0), _aligned(w_scale, sides), _aligned(y_scale, 0)
    # Unlike that of QLinearMatMul, its text does not say where a tie goes.
    return _requantized(call, sums, *scales, ties_to_even=False)
