"""Convolutions."""

import math

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.ops.windows import window_axes, windows
from conformance.formats.onnx.registry import Call, reference


def convolved(call: Call, x: Array, weights: Array) -> Array:
    group, (batch, channels, *sizes), (maps, depth, *kernel) = (
        call.get("group"),
        x.shape,
        weights.shape,
    )
    if channels != depth * group or maps % group or call.get("kernel_shape", kernel) != kernel:
        raise ValueError(f"weights {weights.shape} do not fit input {x.shape} in {group} groups")
    axes = window_axes(call, sizes, kernel)
    rank, counts = len(axes), [axis.count for axis in axes]
    taps = depth * math.prod(kernel)
    order = (0, 1, *range(2 + rank, 2 + 2 * rank), *range(2, 2 + rank))
    columns = windows(x, axes, 0).transpose(order).reshape(batch, group, taps, math.prod(counts))
    return np.asarray(weights.reshape(group, maps // group, taps) @ columns).reshape(
        batch, maps, *counts
    )


@reference("Conv")
def conv(call: Call, x: Array, weights: Array, bias: Array | None) -> Answer:
    y = convolved(call, x, weights)
    if bias is not None:
        y += bias.reshape(len(weights), *[1] * (x.ndim - 2))
    return Answer(y, count=math.prod(weights.shape[1:]) + 1)
