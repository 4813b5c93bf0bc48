"""Convolutions, and the folding of columns that a transposed one ends with."""

import math
from collections.abc import Sequence

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.convolving import convolved, spread_back, weighted
from conformance.formats.formulas import all_whole
from conformance.formats.onnx.ops.interpolation import LINEAR, at_points, zero_padding
from conformance.formats.onnx.ops.windows import window_axes
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.windows import Axis, folded


def _kernel_axes(call: Call, x: Array, weights: Array) -> list[Axis]:
    group, (maps, depth, *kernel) = call.get("group"), weights.shape
    if x.shape[1] != depth * group or maps % group or call.get("kernel_shape", kernel) != kernel:
        raise ValueError(f"weights {weights.shape} do not fit input {x.shape} in {group} groups")
    return window_axes(call, x.shape[2:], kernel)


def _biased(y: Array, bias: Array | None) -> Array:
    return y if bias is None else y + bias.reshape(y.shape[1], *[1] * (y.ndim - 2))


def unbiased(call: Call, x: Array, weights: Array) -> Array:
    return convolved(x, weights, _kernel_axes(call, x, weights), call.get("group"))


@reference("Conv")
def conv(call: Call, x: Array, weights: Array, bias: Array | None) -> Answer:
    y = _biased(unbiased(call, x, weights), bias)
    return Answer(y, count=math.prod(weights.shape[1:]) + 1)


@reference("DeformConv")
def deform_conv(
    call: Call, x: Array, weights: Array, offset: Array, bias: Array | None, mask: Array | None
) -> Answer:
    axes, groups = _kernel_axes(call, x, weights), call.get("offset_group")
    batch, channels, *sides = x.shape
    rank, taps = len(axes), math.prod(weights.shape[2:])
    counts = [axis.count for axis in axes]
    points = taps * math.prod(counts)
    shifts = offset.reshape(batch * groups, taps, rank, *counts)
    tap = np.indices(weights.shape[2:]).reshape(rank, taps, *[1] * rank)
    window = np.indices(counts)
    positions = [
        (axis.positions[window[i], tap[i]] + shifts[:, :, i]).reshape(batch * groups, points)
        for i, axis in enumerate(axes)
    ]
    # As in the papers that the text cites, the image fades to zero over the pixel past its edge.
    images = x.reshape(batch * groups, channels // groups, *sides)
    samples = at_points(images, positions, LINEAR, zero_padding)
    factors = np.ones(()) if mask is None else mask.reshape(batch * groups, 1, points)

    def summed(columns: Array, change: np.ufunc) -> Array:
        columns = (columns * change(factors)).reshape(batch, channels, *weights.shape[2:], *counts)
        y = weighted(change(weights), columns, call.get("group"))
        return _biased(y, None if bias is None else change(bias))

    operands = [array for array in call.inputs if array is not None]
    terms = Terms(
        summed(samples.magnitude, np.abs),
        summed(samples.nearby, np.abs),
        math.prod(weights.shape[1:]) + samples.roundings.max(initial=0),
        whole=all_whole(*operands),
    )
    # Whether an infinity with a weight of zero is read is left open.
    undefined = not all(np.isfinite(array).all() for array in operands)
    return Answer(summed(samples.value, np.positive), terms=terms, undefined=undefined)


@reference("ConvTranspose")
def conv_transpose(call: Call, x: Array, weights: Array, bias: Array | None) -> Answer:
    group, (_, channels, *sizes), (_, width, *kernel) = call.get("group"), x.shape, weights.shape
    if len(weights) != channels or channels % group or call.get("kernel_shape", kernel) != kernel:
        raise ValueError(f"weights {weights.shape} do not fit input {x.shape} in {group} groups")
    depth, axes = channels // group, _transposed_axes(call, sizes, kernel)
    y = spread_back(x, weights, axes, group)
    # A runtime may spread the input out with zeros, which an infinite weight turns into NaN.
    undefined = ~np.isfinite(weights).reshape(group, depth, width, math.prod(kernel)).all((1, 3))
    count = depth * folded(np.ones((*kernel, *sizes)), axes) + 1
    return Answer(_biased(y, bias), count=count, undefined=undefined.reshape(-1, *[1] * len(axes)))


def _transposed_axes(call: Call, sizes: Sequence[int], kernel: Sequence[int]) -> list[Axis]:
    """Those of the convolution that takes the output to the input."""
    rank, auto_pad, wanted = len(sizes), call.get("auto_pad"), call.get("output_shape")
    strides, dilations = call.get("strides", [1] * rank), call.get("dilations", [1] * rank)
    pads, extras = call.get("pads", [0] * 2 * rank), call.get("output_padding", [0] * rank)
    # Version 1's equations for `output_shape` split an odd padding the other way round.
    more_after = (auto_pad == "SAME_UPPER") != bool(wanted and call.version == 1)
    if not wanted and auto_pad.startswith("SAME"):
        wanted = [size * stride for size, stride in zip(sizes, strides)]
    axes = []
    for i, (size, taps, stride, dilation) in enumerate(zip(sizes, kernel, strides, dilations)):
        full = stride * (size - 1) + extras[i] + (taps - 1) * dilation + 1
        total = full - wanted[i] if wanted else pads[i] + pads[rank + i]
        before = max(total // 2 if more_after else total - total // 2, 0) if wanted else pads[i]
        axes.append(Axis(full - total, taps, stride, dilation, before, total - before, size))
    return axes


@reference("Col2Im")
def col2im(call: Call, x: Array, image_shape: Array, block_shape: Array) -> Answer:
    block = block_shape.tolist()
    axes = window_axes(call, image_shape.tolist(), block)
    blocks = (*block, *(axis.count for axis in axes))
    columns = x.reshape(len(x), x.shape[1] // math.prod(block), *blocks)
    count, kind = folded(np.ones(blocks), axes), call.dtype().kind
    # There is no sum of texts or of truth values, and no text is 0.
    undefined = {"string": count != 1, "bool": count > 1}.get(kind)
    y = folded(columns, axes, "" if kind == "string" else 0)
    return Answer(y, count=count, undefined=undefined)
