"""Linear quantization, and its inverse."""

import numpy as np

from conformance.accuracy.bounds import underflow
from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.formulas import is_power_of_two
from conformance.formats.onnx.ops.casting import nearest, to_small_float
from conformance.formats.onnx.ops.reduction import finite_size
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE
from conformance.formats.stages import error_of

_FLOAT32, _UINT8 = DTYPES["float32"], DTYPES["uint8"]


def spread(call: Call, parameter: Array, shape: tuple[int, ...]) -> Array:
    """A scale or zero point in float64, laid out per tensor, per axis or per block."""
    parameter = parameter.astype(np.float64)
    block = call.get("block_size", 0)
    if parameter.size == 1:
        return parameter.reshape(())
    axis = call.get("axis", 1) % len(shape)
    if block:
        return np.asarray(parameter.take(np.arange(shape[axis]) // block, axis))
    return parameter.reshape([shape[axis] if other == axis else 1 for other in range(len(shape))])


def quantized(
    ratio: Array,
    slack: Array,
    zero_point: Array | float,
    target: DType,
    undefined: Array,
    saturate: bool = True,
) -> Answer:
    """saturate(round(ratio) + zero_point), where a backend's own ratio may be off by `slack`."""

    def code(scaled: Array) -> Array:
        if target.kind == "float":
            return to_small_float(scaled + zero_point, target, saturate)
        return np.asarray((np.rint(scaled) + zero_point).clip(target.min, target.max))

    least, most = ratio - slack, ratio + slack
    if target.kind == "float" and np.any(zero_point):
        # Whether the ratio is rounded to a float type before the addition too is not said.
        least = np.minimum(least, nearest(least, target))
        most = np.maximum(most, nearest(most, target))
    value = np.where(undefined, 0.0, code(ratio))
    return Answer(value, target, between=(code(least), code(most)), undefined=undefined)


@reference("QuantizeLinear")
def quantize_linear(call: Call, x: Array, scale: Array, zero_point: Array | None) -> Answer:
    stated = DTYPE_OF_CODE.get(call.get("output_dtype", 0), _UINT8)
    target = stated if zero_point is None else call.dtype(2)
    division = DTYPE_OF_CODE.get(call.get("precision", 0), call.dtype(1))
    offset = 0.0 if zero_point is None else spread(call, zero_point, x.shape)
    wide, divisor = x.astype(np.float64), spread(call, scale, x.shape)
    ratio = wide / divisor
    undefined = np.isnan(ratio) & (not target.has_nan)
    if division.kind == "int":
        # Whether "the precision of the division" in int32 truncates is not said.
        kept = np.rint(ratio) if target.kind == "int" else ratio
        fits = (wide >= division.min) & (wide <= division.max)
        undefined = undefined | (kept != np.trunc(ratio)) | ~fits
    if division.kind == "int" or division.bits < 16:
        division = _FLOAT32
    # What overflows in the division becomes an infinity, which the float8 tables treat apart.
    loses_infinity = target.name.endswith("fnuz") and call.version < 24
    if loses_infinity or division.bits < 32:
        beyond = np.maximum(np.abs(wide), np.abs(ratio)) > division.max
        undefined = undefined | (beyond & (np.isfinite(wide) | loses_infinity))
    slack = _division_slack(wide, divisor, ratio, division)
    if target.kind == "float":
        shifted = ratio + offset
        rounds = np.isfinite(shifted) & (nearest(shifted, division) != shifted)
        slack = slack + np.where(rounds, division.epsilon * np.abs(shifted), 0.0)
    return quantized(ratio, slack, offset, target, undefined, bool(call.get("saturate", 1)))


def _division_slack(x: Array, divisor: Array, ratio: Array, division: DType) -> Array:
    """Both operands are rounded to the type, and a reciprocal may stand in for the divisor."""
    exact = np.isinf(ratio)
    # Dividing by a power of two is exact, and then ties must go to even.
    if np.count_nonzero(by_power := is_power_of_two(divisor)):
        exact |= by_power & (nearest(x, division) == x) & (nearest(ratio, division) == ratio)
    lost = underflow(division) / 4 * (1 + 1 / np.abs(divisor)) * (x != 0)
    return np.where(exact, 0.0, 2 * division.epsilon * np.abs(ratio) + lost)


@reference("DequantizeLinear")
def dequantize_linear(call: Call, x: Array, scale: Array, zero_point: Array | None) -> Answer:
    target = DTYPE_OF_CODE.get(call.get("output_dtype", 0), call.dtype(1))
    steps = x.astype(np.float64) - (0 if zero_point is None else spread(call, zero_point, x.shape))
    factor = spread(call, scale, x.shape)
    y = np.asarray(steps * factor)
    # The output type sets the precision of the product, however coarse the scale's own type is.
    # Each factor may be converted to it first, and so overflow or underflow.
    allowed = error_of(call, target, Terms(np.abs(y)))
    for part, other in (steps, factor), (factor, steps):
        if np.count_nonzero(is_tiny := np.abs(part) < target.smallest_normal):
            allowed = allowed + np.where(is_tiny, underflow(target) * np.abs(other), 0.0)
    allowed = np.where(np.isfinite(y) & (y != 0), allowed, 0.0)
    if call.arithmetic.fused:  # it may become x scale - zero_point scale, or count from the least
        parts = call.arithmetic.epsilon(target) * (np.abs(steps) + np.abs(x.astype(np.float64)))
        if call.dtype().kind == "int" and call.dtype().bits <= 16:
            parts = parts + _FLOAT32.epsilon * 2 ** call.dtype().bits
        allowed = allowed + finite_size(parts * factor)
    undefined = _overflows(steps, target) | _overflows(factor, target)
    undefined = undefined | (np.isinf(steps) & (np.abs(factor) < target.smallest_normal))
    return Answer(y, target, between=(y - allowed, y + allowed), undefined=undefined)


def _overflows(x: Array, dtype: DType) -> Array:
    return np.asarray(np.isfinite(x) & (np.abs(x) > dtype.max))


@reference("DynamicQuantizeLinear")
def dynamic_quantize_linear(call: Call, x: Array) -> tuple[Answer, Answer, Answer]:
    least, most = x.min(initial=0), x.max(initial=0)
    scale = np.asarray((most - least) / _UINT8.max if most != least else 1.0)
    undefined = np.asarray(not (most - least <= _FLOAT32.max and scale >= _FLOAT32.smallest_normal))
    # The scale is rounded up to three times before it divides.
    drift = 0.0 if is_power_of_two(scale) else 4 * call.arithmetic.epsilon(_FLOAT32)
    shift = np.asarray(-least / scale)
    zero_point = quantized(shift, drift * shift, 0.0, _UINT8, undefined)
    assert zero_point.between
    lowest, highest = zero_point.between
    ratio = x / scale
    low, value, high = (
        np.clip(np.rint(ratio + side * drift * np.abs(ratio)) + offset, 0, _UINT8.max)
        for side, offset in ((-1, lowest), (0, zero_point.value), (1, highest))
    )
    return (
        Answer(value, _UINT8, between=(low, high), undefined=undefined),
        Answer(scale, terms=Terms(scale), undefined=undefined),
        zero_point,
    )
