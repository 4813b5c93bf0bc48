"""Convolutions and their gradients, in NumPy: the kernels lack layouts, dilations or groups."""

import math

import numpy as np

from conformance.dtypes import Array
from conformance.formats.convolving import columns_of, convolved, spread_back
from conformance.formats.tensorflow.ops.layouts import (
    channels_last,
    in_channels_last_order,
    in_own_layout,
)
from conformance.formats.tensorflow.ops.sliding import window_axes
from conformance.formats.tensorflow.registry import Call, reference


def _channels_first(image: Array) -> Array:
    return np.moveaxis(image, -1, 1)


def _maps_first(weights: Array) -> Array:
    return np.moveaxis(weights, (-1, -2), (0, 1))


def _one_group_a_channel(weights: Array) -> Array:
    """A depthwise filter as an ordinary one."""
    return weights.reshape(*weights.shape[:-2], 1, -1)


@reference("Conv2D", "Conv3D")
def convolution(call: Call, x: Array, weights: Array) -> Array:
    x = channels_last(call, x)
    axes, groups = window_axes(call, x.shape, weights.shape[:-2]), x.shape[-1] // weights.shape[-2]
    y = convolved(np.ascontiguousarray(_channels_first(x)), _maps_first(weights), axes, groups)
    return in_own_layout(call, np.moveaxis(y, 1, -1))


@reference("Conv")
def batched_convolution(call: Call, x: Array, weights: Array) -> Array:
    batch, image = x.shape[: call.get("batch_dims")], x.shape[call.get("batch_dims") :]
    y = convolution(call, x.reshape(math.prod(batch), *image), weights)
    return y.reshape(*batch, *y.shape[1:])


@reference("DepthwiseConv2dNative")
def depthwise_convolution(call: Call, x: Array, weights: Array) -> Array:
    return convolution(call, x, _one_group_a_channel(weights))


@reference("FusedPadConv2D")
def mirrored_convolution(call: Call, x: Array, paddings: Array, weights: Array) -> Array:
    return convolution(call, np.pad(x, paddings, call.get("mode").lower()), weights)


@reference("Conv2DBackpropInput", "Conv3DBackpropInputV2")
def input_gradient(call: Call, sizes: Array, weights: Array, gradient: Array) -> Array:
    shape = in_channels_last_order(call, sizes, len(sizes))
    axes, groups = window_axes(call, shape, weights.shape[:-2]), shape[-1] // weights.shape[-2]
    maps = _channels_first(channels_last(call, gradient))
    x = spread_back(maps, _maps_first(weights), axes, groups)
    return in_own_layout(call, np.moveaxis(x, 1, -1))


@reference("DepthwiseConv2dNativeBackpropInput")
def depthwise_input_gradient(call: Call, sizes: Array, weights: Array, gradient: Array) -> Array:
    return input_gradient(call, sizes, _one_group_a_channel(weights), gradient)


@reference("Conv2DBackpropFilter")
def filter_gradient(call: Call, x: Array, sizes: Array, gradient: Array) -> Array:
    x, gradient = channels_last(call, x), channels_last(call, gradient)
    *kernel, depth, maps = sizes.tolist()
    groups, points = x.shape[-1] // depth, math.prod(gradient.shape[1:-1])
    columns = columns_of(_channels_first(x), window_axes(call, x.shape, kernel))
    total = np.zeros((groups, depth * math.prod(kernel), maps // groups), x.dtype)
    for patches, image in zip(columns, gradient, strict=True):
        by_group = image.reshape(points, groups, maps // groups).swapaxes(0, 1)
        total += patches.reshape(*total.shape[:2], points) @ by_group
    split = total.reshape(groups, depth, *kernel, maps // groups)
    return np.moveaxis(split, (1, 0), (-3, -2)).reshape(*kernel, depth, maps)
