"""Linear quantization."""

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.onnx.ops.casting import nearest, to_small_float
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE


def spread(call: Call, parameter: Array, shape: tuple[int, ...]) -> Array:
    """A scale or zero point in float64, laid out per tensor, per axis or per block."""
    parameter = parameter.astype(np.float64)
    block = call.get("block_size", 0)
    if parameter.size == 1 and not block:
        return parameter.reshape(())
    axis = call.get("axis", 1) % len(shape)
    if block:
        return np.take(parameter, np.arange(shape[axis]) // block, axis)
    return parameter.reshape([shape[axis] if other == axis else 1 for other in range(len(shape))])


def quantized(ratio: Array, zero_point: Array | float, target: DType, saturate: bool) -> Array:
    if target.kind == "float":
        return to_small_float(ratio + zero_point, target, saturate)
    return np.asarray(np.clip(np.rint(ratio) + zero_point, target.min, target.max))


@reference("QuantizeLinear")
def quantize_linear(call: Call, x: Array, scale: Array, zero_point: Array | None) -> Answer:
    stated = DTYPE_OF_CODE.get(call.get("output_dtype", 0), DTYPES["uint8"])
    target = stated if zero_point is None else call.dtype(2)
    division = DTYPE_OF_CODE.get(call.get("precision", 0), call.dtype(1))
    offset = 0.0 if zero_point is None else spread(call, zero_point, x.shape)
    wide, divisor = x.astype(np.float64), spread(call, scale, x.shape)
    ratio = wide / divisor
    undefined = np.isnan(ratio) if not target.has_nan else np.zeros(ratio.shape, bool)
    if division.kind == "int":
        # Whether "the precision of the division" in int32 truncates is not said.
        undefined = undefined | (np.rint(ratio) != np.trunc(ratio))
    if division.kind == "int" or division.bits < 16:
        division = DTYPES["float32"]
    # Dividing by a power of two is exact, and then ties must go to even.
    exact = (np.abs(np.frexp(divisor)[0]) == 0.5) & (nearest(ratio, division) == ratio)
    slack = np.where(exact | np.isinf(ratio), 0.0, 2 * division.epsilon * np.abs(ratio))
    if target.kind == "float":
        shifted = ratio + offset
        rounds = np.isfinite(shifted) & (nearest(shifted, division) != shifted)
        slack = slack + np.where(rounds, division.epsilon * np.abs(shifted), 0.0)
    saturate = bool(call.get("saturate", 1))
    # What overflows in the division becomes an infinity, which the float8 tables treat apart.
    beyond = np.maximum(np.abs(wide), np.abs(ratio)) > division.max
    undefined = undefined | (beyond & np.isfinite(wide) & (division.bits < 32))
    if target.name.endswith("fnuz") and call.version < 24:
        undefined = undefined | beyond
    low, value, high = (quantized(ratio + d, offset, target, saturate) for d in (-slack, 0, slack))
    value = np.where(undefined, 0.0, value)
    return Answer(value, target, between=(low, high), undefined=undefined)
