"""Pools, grayscale dilation and patches."""

import math
from typing import Any

import numpy as np

from conformance.accuracy.bounds import integer_margin
from conformance.accuracy.expected import Answer
from conformance.dtypes import Array, widen
from conformance.formats.tensorflow.ops.layouts import channels_last, in_own_layout
from conformance.formats.tensorflow.ops.sliding import after_the_batch, window_axes
from conformance.formats.tensorflow.registry import Call, reference
from conformance.formats.windows import Axis, index_of_maximum, pooled, tap_counts, taps_of


def _lowest(x: Array) -> Any:
    return -np.inf if x.dtype.kind == "f" else np.iinfo(x.dtype).min


def _pool_axes(call: Call, x: Array) -> list[Axis]:
    """The windows slide along the channels too."""
    return window_axes(call, x.shape, after_the_batch(call, "ksize", x.ndim))


@reference("AvgPool", "AvgPool3D")
def average_pool(call: Call, x: Array) -> Answer:
    x = channels_last(call, x)
    axes = _pool_axes(call, x)
    count = tap_counts(axes)[None]
    y = pooled(np.add, x, axes, 0) / count
    return Answer(in_own_layout(call, y), count=in_own_layout(call, count))


@reference("MaxPool", "MaxPoolV2", "MaxPool3D")
def max_pool(call: Call, x: Array, *_: Array) -> Answer:
    x = widen(channels_last(call, x))
    y = in_own_layout(call, pooled(np.maximum, x, _pool_axes(call, x), _lowest(x)))
    return Answer(y, undefined=np.isnan(y))


@reference("MaxPoolWithArgmax")
def max_pool_with_argmax(call: Call, x: Array) -> tuple[Answer, Answer]:
    x, y = widen(x), max_pool(call, x)
    axes, image = _pool_axes(call, x), math.prod(x.shape[1:])
    places = taps_of(np.arange(image).reshape(x.shape[1:]), axes, -1)
    is_top = taps_of(x, axes, _lowest(x)) == y.value[..., None]
    # No tap is the top beside a NaN. If the padding ties for it, the text names no index.
    undefined = ~is_top.any(-1) | (is_top & (places < 0)).any(-1)
    starts = np.arange(len(x)) * image * call.get("include_batch_in_index")
    return y, index_of_maximum(np.add.outer(starts, places), is_top, undefined)


def _channel_taps(x: Array, axes: list[Axis], fill: Any) -> Array:
    """[batch, window along each axis, tap, channel]"""
    return np.moveaxis(taps_of(np.moveaxis(x, -1, 0), axes, fill), 0, -1)


@reference("Dilation2D")
def grayscale_dilation(call: Call, x: Array, heights: Array) -> Answer:
    axes, dtype = window_axes(call, x.shape, heights.shape[:2]), call.dtype()
    taps = _channel_taps(x, axes, _lowest(x))
    inside = taps_of(np.ones(x.shape[1:-1], bool), axes, False)[..., None]
    heights = heights.reshape(-1, heights.shape[-1])
    sums = taps + heights
    if dtype.inexact:
        unknown = np.isnan(sums)
    else:
        wide, margin = taps.astype(np.float64) + heights, integer_margin(dtype)
        unknown = inside & ((wide < dtype.min * margin) | (wide > dtype.max * margin))
    y = np.where(inside, sums, _lowest(x)).max(-2)
    # With rates, a window may hold nothing but padding.
    return Answer(y, undefined=unknown.any(-2) | ~inside.any(-2))


@reference("ExtractImagePatches", "ExtractVolumePatches")
def patches(call: Call, x: Array) -> Array:
    taps = _channel_taps(x, window_axes(call, x.shape, call.get("ksizes")[1:-1]), 0)
    return taps.reshape(*taps.shape[:-2], math.prod(taps.shape[-2:]))
