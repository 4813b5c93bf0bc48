"""Pools."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.onnx.ops.windows import window_axes
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.stages import lost_near_zero, may_overflow
from conformance.formats.windows import Axis, index_of_maximum, pooled, tap_counts, taps_of


def _pool_axes(call: Call, x: Array) -> list[Axis]:
    """A global pool has no kernel: its one window is the whole channel."""
    return window_axes(call, x.shape[2:], call.get("kernel_shape", x.shape[2:]))


def _window_sums(x: Array, axes: Sequence[Axis]) -> Array:
    return pooled(np.add, x, axes, 0)


def _overhangs(axes: Sequence[Axis]) -> Array:
    """The windows that `ceil_mode` lets reach past the padding. The text gives them no value."""
    if all(axis.extent <= axis.before + axis.size + axis.after for axis in axes):
        return np.zeros((), bool)
    return np.asarray(tap_counts(axes, padding=True) < math.prod(axis.kernel for axis in axes))


@reference("AveragePool", "GlobalAveragePool")
def average_pool(call: Call, x: Array) -> Answer:
    axes, padding = _pool_axes(call, x), bool(call.get("count_include_pad"))
    count, sizes = tap_counts(axes, padding), _window_sums(np.abs(x), axes)
    undefined = (count == 0) | (padding & _overhangs(axes)) | may_overflow(call, sizes)
    divisor = np.maximum(count, 1)
    typical = sizes / divisor
    terms = Terms(typical, typical, count)
    return Answer(_window_sums(x, axes) / divisor, terms=terms, undefined=undefined)


@reference("LpPool", "GlobalLpPool")
def lp_pool(call: Call, x: Array) -> Answer:
    axes, p, dtype = _pool_axes(call, x), call.get("p"), call.dtype()
    count, powers = tap_counts(axes), _window_sums(np.abs(x) ** p, axes)
    y = powers ** (1 / p)
    # The powers may leave the type's range though their root does not.
    lost = count * lost_near_zero(call, dtype) / call.arithmetic.epsilon(dtype)
    underflows = (powers > 0) & (powers < lost)
    # The root's exponent is rounded too.
    roundings = count + 4 * np.abs(np.log(np.where(y > 0, y, 1)))
    undefined = underflows | may_overflow(call, powers) | _overhangs(axes)
    return Answer(y, terms=Terms(y, y, roundings), undefined=undefined)


@reference("MaxPool", "GlobalMaxPool")
def max_pool(call: Call, x: Array) -> tuple[Answer, ...]:
    x, axes = x.astype(np.float64), _pool_axes(call, x)
    largest = pooled(np.maximum, x, axes, -np.inf)
    # The text says nothing of NaN, or of a window that holds only padding.
    undefined = np.isnan(largest) | (tap_counts(axes) == 0)
    y = Answer(np.where(undefined, 0, largest), undefined=undefined)
    if len(call.output_names) == 1:
        return (y,)
    order: Any = "F" if call.get("storage_order") else "C"
    plane = math.prod(x.shape[2:])
    places = taps_of(np.arange(plane).reshape(x.shape[2:], order=order), axes, -1)
    planes = plane * np.arange(math.prod(x.shape[:2])).reshape(*x.shape[:2], *[1] * places.ndim)
    is_top = (taps_of(x, axes, -np.inf) == largest[..., None]) & (places >= 0)
    return y, index_of_maximum(planes + places, is_top, undefined)


@reference("MaxUnpool")
def max_unpool(call: Call, x: Array, indices: Array, _shape: Array | None) -> Array:
    rank = x.ndim - 2
    kernel, strides = call.get("kernel_shape"), call.get("strides", [1] * rank)
    pads = call.get("pads", [0] * 2 * rank)
    axes = zip(x.shape[2:], kernel, strides, pads[:rank], pads[rank:], strict=True)
    sides = [(n - 1) * stride + taps - before - after for n, taps, stride, before, after in axes]
    y = np.zeros(call.get("output_shape", [*x.shape[:2], *sides]), x.dtype)
    if indices.shape != x.shape or ((indices < 0) | (indices >= y.size)).any():
        raise ValueError(f"each element of X needs an index from 0 to {y.size - 1}")
    y.reshape(-1)[indices.ravel()] = x.ravel()
    return y
