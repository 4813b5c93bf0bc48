"""Reads a tensor between its elements, and keeps the sizes that the error scales with.

A position is taken to be computed in float32 at least, so its error counts as that of a sum.
"""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array
from conformance.formats.blocks import blocks
from conformance.formats.onnx.registry import Call

_EPSILON = DTYPES["float32"].epsilon
# A position is a few roundings off, and the slope is up to twice the largest element nearby.
_ROUNDINGS_PER_PIXEL = 6


def is_short(number: Any) -> Any:
    """Whether it has so few binary places that sums and products with lengths are exact."""
    return number * 256 % 1 == 0


def clamped(index: Array, length: int) -> Array:
    return np.minimum(np.maximum(index, 0), length - 1)


class Filter(Struct, frozen=True):
    radius: int
    weight: Callable[[Array], Array]
    """Of an element at this distance."""
    roundings: int
    """The error of its weights, which is absolute where they cancel."""


LINEAR = Filter(1, lambda distance: np.maximum(1 - distance, 0), 4)


def cubic(a: float) -> Filter:
    """Keys's convolution kernel."""

    def weight(d: Array) -> Array:
        inner, outer = (d - 1) * ((a + 2) * d * d - d - 1), a * (d - 1) * (d - 2) ** 2
        return np.where(d <= 1, inner, np.where(d < 2, outer, 0))

    return Filter(2, weight, 32)


class Samples(Struct, frozen=True):
    value: Array
    magnitude: Array
    """The same sum, of absolute values."""
    nearby: Array
    """The largest element that a slightly different position would read."""
    roundings: Any = 0

    @classmethod
    def of(cls, x: Array) -> Samples:
        x = x if x.dtype.kind == "c" else x.astype(np.float64, copy=False)
        size = np.abs(x)
        return cls(x, size, size)

    def along(
        self,
        axis: int,
        positions: Array,
        filter: Filter,
        stretch: float = 1,
        exclude_outside: bool = False,
    ) -> Samples:
        """At these positions of one axis. Past its ends, the edge repeats unless excluded."""
        length, radius = self.value.shape[axis], math.ceil(filter.radius * stretch)
        taps = np.rint(positions).astype(np.int64)[:, None] + np.arange(-radius, radius + 1)
        weights = filter.weight(np.abs(taps - positions[:, None]) / stretch)
        index = clamped(taps, length)
        if exclude_outside:
            weights = weights * (index == taps)
        total = weights.sum(1, keepdims=True)
        weights = weights / total

        def combined(array: Array, combine: Callable[[Array, slice], Array]) -> Array:
            """`combine` is given [position, tap, element], and which positions those are."""
            array = array.swapaxes(0, axis)
            rows = np.ascontiguousarray(array).reshape(length, math.prod(array.shape[1:]))
            y = np.empty((len(index), rows.shape[1]), rows.dtype)
            for (part,) in blocks([len(index)], index.shape[1] * rows.shape[1]):
                y[part] = combine(rows.take(index[part], 0), part)
            return y.reshape(len(index), *array.shape[1:]).swapaxes(0, axis)

        def summed(array: Array, factors: Array) -> Array:
            return combined(array, lambda read, part: (factors[part, None] @ read)[:, 0])

        value, magnitude = summed(self.value, weights), summed(self.magnitude, np.abs(weights))
        share = np.minimum(np.abs(total), 1)
        nearby = combined(self.nearby, lambda read, part: read.max(1) / share[part])
        extent = max(length, np.abs(positions).max(initial=0))
        own = _ROUNDINGS_PER_PIXEL * extent + filter.roundings + taps.shape[1]
        return Samples(value, magnitude, nearby, self.roundings + own)

    def answer(self, call: Call, undefined: Array | bool, steps: Array | None = None) -> Answer:
        """An integer is truncated or, given `steps`, rounded either way and that far off."""
        dtype = call.dtype()
        if not (dtype.inexact or dtype.kind == "int"):
            raise ValueError(f"{dtype.name} cannot be interpolated")
        # Whether an infinity with a weight of zero is read is left open.
        if not (np.isfinite(call.inputs[0]).all() and np.isfinite(self.roundings).all()):
            undefined = True
        if dtype.inexact:
            terms = Terms(self.magnitude, self.nearby, self.roundings)
            return Answer(self.value, terms=terms, undefined=undefined)
        error = _EPSILON * (8 * self.magnitude + self.roundings / 2 * self.nearby)
        low, high = self.value - error, self.value + error
        if steps is None:
            value, low, high = np.trunc([self.value, low, high])
        else:
            value, low, high = np.rint(self.value), np.floor(low) - steps, np.ceil(high) + steps
        overflows = (self.value < dtype.min) | (self.value > dtype.max)
        return Answer(
            np.where(overflows, 0, value), between=(low, high), undefined=undefined | overflows
        )


Padding = Callable[[Array, int], Array]
"""From indices and the axis's length to the indices to read; one that is outside reads zero."""


def zero_padding(index: Array, length: int) -> Array:
    return index


def at_points(x: Array, positions: Sequence[Array], filter: Filter, padding: Padding) -> Samples:
    """[batch, channel, point] from x and, for each spatial axis, positions [batch, point]."""
    source, sides = Samples.of(x), x.shape[2:]
    nearby, roundings, taps, centres = source.nearby, 0, [], []
    for axis, (length, position) in enumerate(zip(sides, positions, strict=True), 2):
        around = np.arange(length)[:, None] + np.arange(-filter.radius, filter.radius + 1)
        nearby = nearby.take(around, axis, mode="clip").max(axis + 1)
        centres.append(clamped(padding(np.rint(position).astype(np.int64), length), length))
        roundings += _ROUNDINGS_PER_PIXEL * (length + np.abs(position)) + filter.roundings
        steps = np.arange(1 - filter.radius, filter.radius + 1)[:, None, None]
        near = np.floor(position).astype(np.int64) + steps
        index = padding(near, length)
        inside = clamped(index, length)
        taps.append(zip(inside, filter.weight(np.abs(near - position)) * (index == inside)))
    read = point_reader(source.value)
    value: Any = 0
    magnitude: Any = 0
    for corner in itertools.product(*taps):
        indices, weights = zip(*corner)
        term = read(indices) * functools.reduce(np.multiply, weights)[:, None]
        value, magnitude = value + term, magnitude + np.abs(term)
    return Samples(value, magnitude, point_reader(nearby)(centres), np.asarray(roundings)[:, None])


def point_reader(x: Array) -> Callable[[Sequence[Array]], Array]:
    """Gives [batch, channel, point] for an index [batch, point] along each spatial axis."""
    batch, channels, *sides = x.shape
    pixels = x.transpose(0, *range(2, x.ndim), 1).reshape(batch * math.prod(sides), channels)
    images = np.arange(batch)[:, None]

    def read(indices: Sequence[Array]) -> Array:
        flat = images
        for index, length in zip(indices, sides):
            flat = flat * length + index
        return pixels.take(flat, 0).transpose(0, 2, 1)

    return read


def any_of(candidates: Sequence[Array], undefined: Array | bool) -> Answer:
    """For elements that are picked, not computed, where rounding may pick another."""
    first, *others = candidates
    if others and first.dtype.kind in "fiu":
        between = np.fmin.reduce(candidates), np.maximum.reduce(candidates)
        return Answer(first, between=between, undefined=undefined)
    for other in others:
        undefined = undefined | (other != first)
    return Answer(first, terms=Terms(0.0), undefined=undefined)
