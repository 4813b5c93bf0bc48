"""The sliding windows of convolutions and pools. They slide along the last axes of a tensor."""

import functools
import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array


class Axis(Struct, frozen=True):
    """How windows lie along one axis."""

    size: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    count: int

    @classmethod
    def padded(
        cls, size: int, kernel: int, stride: int, dilation: int, before: int, after: int
    ) -> Self:
        """As many as fit."""
        count = (before + size + after - (kernel - 1) * dilation - 1) // stride + 1
        return cls(size, kernel, stride, dilation, before, after, count)

    @classmethod
    def same(
        cls, size: int, kernel: int, stride: int, dilation: int, more_after: bool = True
    ) -> Self:
        """One for each stride, with the padding that this takes."""
        count = -(-size // stride)
        total = max((count - 1) * stride + (kernel - 1) * dilation + 1 - size, 0)
        before = total // 2 if more_after else total - total // 2
        return cls(size, kernel, stride, dilation, before, total - before, count)

    @property
    def extent(self) -> int:
        """From the start of the padding to the end of the last window."""
        return (self.count - 1) * self.stride + (self.kernel - 1) * self.dilation + 1

    @property
    def positions(self) -> Array:
        """[window, tap]: the index read, which is outside 0..size in the padding."""
        starts = np.arange(-self.before, self.count * self.stride - self.before, self.stride)
        return starts[:, None] + np.arange(0, self.kernel * self.dilation, self.dilation)

    def tap(self, number: int) -> slice:
        """What this tap of each window reads of the padded axis."""
        start = number * self.dilation
        return slice(start, start + self.count * self.stride, self.stride)


def _interior(axes: Sequence[Axis]) -> tuple[Any, ...]:
    return (..., *(slice(a.before, a.before + a.size) for a in axes))


def _padded(x: Array, axes: Sequence[Axis], fill: Any) -> Array:
    shape = (*x.shape[: x.ndim - len(axes)], *(max(a.before + a.size, a.extent) for a in axes))
    if shape == x.shape:
        return x
    padded = np.full(shape, fill, x.dtype)
    padded[_interior(axes)] = x
    return padded


def windows(x: Array, axes: Sequence[Axis], fill: Any) -> Array:
    """A view [..., window along each axis, tap along each axis] of x, padded with `fill`."""
    padded, lead = _padded(x, axes, fill), x.ndim - len(axes)
    steps = padded.strides[lead:]
    return np.lib.stride_tricks.as_strided(
        padded,
        (*x.shape[:lead], *(a.count for a in axes), *(a.kernel for a in axes)),
        (
            *padded.strides[:lead],
            *(step * a.stride for step, a in zip(steps, axes)),
            *(step * a.dilation for step, a in zip(steps, axes)),
        ),
        writeable=False,
    )


def taps_of(x: Array, axes: Sequence[Axis], fill: Any) -> Array:
    """[..., window along each axis, tap]"""
    view = windows(x, axes, fill)
    return view.reshape(*view.shape[: x.ndim], math.prod(axis.kernel for axis in axes))


def pooled(operation: np.ufunc, x: Array, axes: Sequence[Axis], fill: Any) -> Array:
    """The sum or the maximum of each window, taken along one axis after the other."""
    x = _padded(x, axes, fill)
    for place, axis in enumerate(axes, x.ndim - len(axes)):
        earlier = (slice(None),) * place
        if axis.count == 1:
            x = operation.reduce(x[*earlier, : axis.extent : axis.dilation], place, keepdims=True)
        else:
            x = functools.reduce(operation, (x[*earlier, axis.tap(n)] for n in range(axis.kernel)))
    return x


def tap_counts(axes: Sequence[Axis], padding: bool = False) -> Array:
    """For each window, its taps that lie in the input, or in the input and its padding."""
    counts = np.ones((), np.int64)
    for axis in axes:
        start, end = (-axis.before, axis.size + axis.after) if padding else (0, axis.size)
        positions = axis.positions
        counts = counts[..., None] * ((positions >= start) & (positions < end)).sum(1)
    return counts


def index_of_maximum(indices: Array, is_top: Array, undefined: Array) -> Answer:
    """From two arrays [..., tap]. Of equal maxima, any one may be named."""
    first = np.take_along_axis(indices, is_top.argmax(-1)[..., None], -1)
    verify = functools.partial(_names_a_maximum, np.where(is_top, indices, first), undefined)
    return Answer(first[..., 0], undefined=undefined, verify=verify)


def _names_a_maximum(
    winners: Array, undefined: Array, actual: Array, _: Mapping[str, Any]
) -> str | None:
    wrong = ~((winners == actual[..., None]).any(-1) | undefined)
    if not wrong.any():
        return None
    index = tuple(np.argwhere(wrong)[0].tolist())
    return (
        f"{wrong.sum()} of {wrong.size} indices do not name a maximum of their window; "
        f"at {list(index)}: got {actual[index]}, expected {winners[index][0]}"
    )


def folded(columns: Array, axes: Sequence[Axis], zero: Any = 0) -> Array:
    """Adds [..., tap along each axis, window along each axis] up where `windows` would read it."""
    lead = columns.shape[: -2 * len(axes)]
    sizes = [a.before + a.size + max(a.after, 0) for a in axes]
    padded, earlier = np.full((*lead, *sizes), zero, columns.dtype), (slice(None),) * len(lead)
    taps = [range(axis.kernel) for axis in axes]
    reads = [map(axis.tap, numbers) for axis, numbers in zip(axes, taps)]
    for tap, read in zip(itertools.product(*taps), itertools.product(*reads)):
        target = padded[earlier + read]
        target += columns[earlier + tap]
    return np.asarray(padded[_interior(axes)])
