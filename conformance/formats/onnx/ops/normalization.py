"""The normalizations."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Answer, Terms
from conformance.accuracy.models import running_statistics, standardized
from conformance.dtypes import Array, DType
from conformance.formats.formulas import response_normalized, squares_leave_range
from conformance.formats.onnx.ops.reduction import count_along
from conformance.formats.onnx.ops.softmax import axes_from
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE
from conformance.formats.stages import (
    at_least_float32,
    error_of,
    lost_near_zero,
    may_overflow,
    unbounded,
)

_Axes = tuple[int, ...]
_FIXED_EPSILON = float(np.float32(1e-9))


def _mean(x: Array, axes: _Axes) -> Array:
    return np.asarray(x.sum(axes, keepdims=True) / count_along(x, axes))


class _Moments:
    """Of x along the axes, which they keep."""

    def __init__(self, x: Array, axes: _Axes) -> None:
        self.x, self.axes, self.count = x, axes, count_along(x, axes)
        self.mean = _mean(x, axes)
        self.variance = _mean((x - self.mean) ** 2, axes)
        self.squares = (x * x).sum(axes, keepdims=True)


def _per_channel(parameter: Array, x: Array) -> Array:
    if parameter.shape not in (x.shape[1:2] or (1,), x.shape[1:]):
        raise ValueError(f"a parameter of shape {parameter.shape} does not fit {x.shape}")
    return parameter.reshape(parameter.shape + (1,) * (x.ndim - 1 - parameter.ndim))


def _by_own_statistics(
    call: Call, own: _Moments, scale: Array, bias: Array, summed_in: DType
) -> Answer:
    epsilon = call.get("epsilon")
    factor = scale / np.sqrt(own.variance + epsilon)
    return Answer(
        (own.x - own.mean) * factor + bias,
        terms=standardized(own.x, own.axes, scale, bias, epsilon),
        undefined=may_overflow(call, own.squares, summed_in) | may_overflow(call, np.abs(factor)),
    )


@reference("BatchNormalization")
def batch_normalization(
    call: Call, x: Array, scale: Array, bias: Array, mean: Array, variance: Array
) -> Array | tuple[Answer, ...]:
    scale, bias = _per_channel(scale, x), _per_channel(bias, x)
    if not call.get("training_mode", len(call.output_names) > 1):
        deviation = np.sqrt(_per_channel(variance, x) + call.get("epsilon"))
        return np.asarray((x - _per_channel(mean, x)) / deviation * scale + bias)
    axes = (0, *range(2, x.ndim)) if call.get("spatial", 1) else (0,)
    summed_in = at_least_float32(call.dtype()) if call.version >= 15 else call.dtype()
    own, momentum = _Moments(x, axes), call.get("momentum")
    y = _by_own_statistics(call, own, scale, bias, summed_in)
    running_mean, running_variance = (
        Answer(
            old * momentum + new.reshape(old.shape) * (1 - momentum),
            terms=terms,
            undefined=may_overflow(call, own.squares, summed_in).reshape(old.shape),
        )
        for old, new, terms in zip(
            (mean, variance),
            (own.mean, own.variance),
            running_statistics(x, axes, mean, variance),
        )
    )
    if call.version >= 14:
        return y, running_mean, running_variance
    # The older text does not say which variance is returned, nor what is saved.
    return y, running_mean, *[replace(running_variance, undefined=True)] * 3


@reference("InstanceNormalization")
def instance_normalization(call: Call, x: Array, scale: Array, bias: Array) -> Answer:
    scale, bias = _per_channel(scale, x), _per_channel(bias, x)
    return _by_own_statistics(call, _Moments(x, axes_from(x, 2)), scale, bias, call.dtype())


def _stash(call: Call) -> DType:
    return DTYPE_OF_CODE[call.get("stash_type")]


def _first_stage_error(
    call: Call, stage: DType, squares: Array, z: Array, deviation: Array, terms: Terms
) -> Array:
    """The error of z, with what its inputs and their squares may lose in the stage's type."""
    underflow = lost_near_zero(call, stage) * (1 + np.abs(z) / deviation) / deviation
    error = error_of(call, stage, terms) + underflow
    return unbounded(error, may_overflow(call, squares, stage))


def _standardize(call: Call, stage: DType, own: _Moments, epsilon: Any) -> tuple[Array, Array]:
    """(x - mean) / sqrt(variance + epsilon), and its error."""
    deviation = np.sqrt(own.variance + epsilon)
    z = (own.x - own.mean) / deviation
    terms = standardized(own.x, own.axes, 1.0, 0.0, epsilon)
    return z, _first_stage_error(call, stage, own.squares, z, deviation, terms)


def _one_pass_drift(call: Call, stage: DType, own: _Moments, epsilon: float) -> Array:
    """The relative error of a deviation that comes from mean(x^2) - mean(x)^2."""
    size = own.squares / own.count + np.abs(own.mean) * _mean(np.abs(own.x), own.axes)
    drift = error_of(call, stage, Terms(size, size, own.count)) / (own.variance + epsilon)
    return unbounded(drift, ~(drift < 0.5))


def _second_stage(call: Call, z: Array, error: Array, scale: Array, bias: Array | None) -> Answer:
    dtype, gain = call.dtype(1), np.abs(scale)
    offset = 0.0 if bias is None else bias
    if np.broadcast(z, scale, offset).shape != z.shape:
        raise ValueError(f"the scale or the bias does not broadcast to {z.shape}")
    own = error_of(call, dtype, Terms(gain * np.abs(z) + np.abs(offset), gain))
    # z is first cast to the type of the scale.
    inherited = gain * np.where(z == 0, error, np.maximum(error, lost_near_zero(call, dtype)))
    return Answer(z * scale + offset, dtype, error=inherited + own)


@reference("LayerNormalization")
def layer_normalization(
    call: Call, x: Array, scale: Array, bias: Array | None
) -> tuple[Answer, ...]:
    axes, stash, epsilon = axes_from(x, call.get("axis")), _stash(call), call.get("epsilon")
    own = _Moments(x, axes)
    y = _second_stage(call, *_standardize(call, stash, own, epsilon), scale, bias)
    if len(call.output_names) == 1:
        return (y,)
    typical, inverse = _mean(np.abs(x), axes), 1 / np.sqrt(own.variance + epsilon)
    overflow = may_overflow(call, own.squares, stash)

    def statistic(value: Array, size: Array) -> Answer:
        error = error_of(call, stash, Terms(size, size, own.count))
        return Answer(value, stash, error=unbounded(error, overflow))

    mean = statistic(own.mean, typical)
    return y, mean, statistic(inverse, inverse * (1 + typical * inverse))


@reference("GroupNormalization")
def group_normalization(call: Call, x: Array, scale: Array, bias: Array) -> Answer:
    groups, stash, epsilon = call.get("num_groups"), _stash(call), call.get("epsilon")
    if x.shape[1] % groups:
        raise ValueError(f"{x.shape[1]} channels do not make {groups} groups")
    grouped = x.reshape(len(x), groups, count_along(x, axes_from(x, 1)) // groups)
    own = _Moments(grouped, (2,))
    z, error = _standardize(call, stash, own, epsilon)
    # The text gives no formula for the variance, and the op's function takes it in one pass.
    error = error + np.abs(z) * _one_pass_drift(call, stash, own, epsilon)
    scale, bias = _per_channel(scale, x), _per_channel(bias, x)
    return _second_stage(call, z.reshape(x.shape), error.reshape(x.shape), scale, bias)


@reference("RMSNormalization")
def rms_normalization(call: Call, x: Array, scale: Array) -> Answer:
    axes = axes_from(x, call.get("axis"))
    squares, count = (x * x).sum(axes, keepdims=True), count_along(x, axes)
    root = np.sqrt(squares / count + call.get("epsilon"))
    z = x / root
    # A cast and five more steps round more often than one op does.
    terms = Terms(1.5 * np.abs(z), np.abs(z), count)
    error = _first_stage_error(call, _stash(call), squares, z, root, terms)
    return _second_stage(call, z, error, scale, None)


@reference("MeanVarianceNormalization")
def mean_variance_normalization(call: Call, x: Array) -> Answer:
    own, dtype = _Moments(x, tuple(call.get("axes") or range(x.ndim))), call.dtype()
    stage = at_least_float32(dtype) if call.version >= 29 else dtype
    epsilon, spread = call.get("epsilon", _FIXED_EPSILON), np.sqrt(own.variance)
    # Here epsilon is added after the root. This is the same amount under it.
    y, error = _standardize(call, stage, own, epsilon * (2 * spread + epsilon))
    if stage is not dtype:
        error = error + error_of(call, dtype, Terms(np.abs(y)))
    if call.version < 29:
        error = error + np.abs(y) * _one_pass_drift(call, stage, own, 0.0)
    if call.version < 13:
        # Its function adds epsilon, and its text does not.
        error = error + np.abs(y) * epsilon / spread
    return Answer(y, error=error)


@reference("LpNormalization")
def lp_normalization(call: Call, x: Array) -> Answer:
    axis, p = call.get("axis"), call.get("p")
    if p not in (1, 2):
        raise ValueError(f"p is 1 or 2, not {p}")
    total = (np.abs(x) ** p).sum(axis, keepdims=True)
    y = np.where(total == 0, 0.0, x / total ** (1 / p))
    if p == 1:
        undefined = may_overflow(call, total)
    else:
        nonzero = np.asarray(x.any(axis, keepdims=True))
        undefined = squares_leave_range(call, total, x.shape[axis], nonzero)
    return Answer(y, terms=Terms(np.abs(y), np.abs(y) / p, x.shape[axis]), undefined=undefined)


@reference("LRN")
def local_response_normalization(call: Call, x: Array) -> Answer:
    size = call.get("size")
    return response_normalized(call, x, 1, size, call.get("alpha") / size)
