"""Convolutions as products of matrices, one for each group.

Images are [batch, channel, *sides], and weights [map, channel of its group, *kernel].
"""

import math
from collections.abc import Sequence

import numpy as np

from conformance.dtypes import Array
from conformance.formats.blocks import blocks
from conformance.formats.windows import Axis, folded, windows

_LEAST_COLUMNS = 256
"""With fewer, a product spends its time on reading the weights."""


def columns_of(x: Array, axes: Sequence[Axis]) -> Array:
    """A view [batch, channel, tap along each axis, window along each axis]."""
    return windows(x, axes, 0).transpose(0, 1, *range(x.ndim, 2 * x.ndim - 2), *range(2, x.ndim))


def weighted(weights: Array, columns: Array, groups: int) -> Array:
    """The maps, from columns in the shape that `columns_of` gives."""
    batch, maps, counts = len(columns), len(weights), columns.shape[weights.ndim :]
    taps = math.prod(weights.shape[1:])
    columns = columns.reshape(batch, groups, taps, math.prod(counts))
    y: Array = weights.reshape(groups, maps // groups, taps) @ columns
    return y.reshape(batch, maps, *counts)


def convolved(x: Array, weights: Array, axes: Sequence[Axis], groups: int) -> Array:
    columns, counts = columns_of(x, axes), [axis.count for axis in axes]
    weights, taps = np.ascontiguousarray(weights), columns.shape[1 : weights.ndim]
    y = np.empty((len(x), len(weights), *counts), np.result_type(x, weights))
    whole = [slice(None)] * len(taps)
    for images, *area in blocks((len(x), *counts), math.prod(taps), _LEAST_COLUMNS):
        y[images, :, *area] = weighted(weights, columns[images, *whole, *area], groups)
    return y


def spread_back(y: Array, weights: Array, axes: Sequence[Axis], groups: int) -> Array:
    """The transpose of `convolved`: from maps to an image."""
    (batch, maps, *counts), (_, depth, *kernel) = y.shape, weights.shape
    matrices = weights.reshape(groups, maps // groups, depth * math.prod(kernel)).swapaxes(1, 2)
    columns = matrices @ y.reshape(batch, groups, maps // groups, math.prod(counts))
    return folded(columns.reshape(batch, groups * depth, *kernel, *counts), axes)
