"""The sliding windows that convolutions and pools share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call


@dataclass(frozen=True)
class Axis:
    """How windows lie along one spatial axis."""

    size: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    count: int

    @property
    def positions(self) -> Array:
        """[window, tap]: the index read, which is outside 0..size in the padding."""
        starts = np.arange(self.count) * self.stride - self.before
        return starts[:, None] + np.arange(self.kernel) * self.dilation


def window_axes(call: Call, sizes: Sequence[int], kernel: Sequence[int]) -> list[Axis]:
    rank = len(sizes)
    auto_pad, pads = call.get("auto_pad", "NOTSET"), call.get("pads", [0] * 2 * rank)
    if auto_pad not in ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"):
        raise ValueError(f"there is no auto_pad {auto_pad!r}")
    strides, dilations = call.get("strides", [1] * rank), call.get("dilations", [1] * rank)
    axes = []
    for size, taps, stride, dilation, before, after in zip(
        sizes, kernel, strides, dilations, pads[:rank], pads[rank:], strict=True
    ):
        reach = (taps - 1) * dilation + 1
        if auto_pad.startswith("SAME"):
            count = -(-size // stride)
            total = max((count - 1) * stride + reach - size, 0)
            before = total // 2 if auto_pad == "SAME_UPPER" else total - total // 2
            after = total - before
        elif (room := size + before + after - reach) < 0:
            raise ValueError("the kernel is larger than the padded input")
        elif call.get("ceil_mode") and auto_pad != "VALID":
            count = -(-room // stride) + 1
            # "Sliding windows that would start in the right padded region are ignored."
            count -= (count - 1) * stride >= size + before
        else:
            count = room // stride + 1
        axes.append(Axis(size, taps, stride, dilation, before, after, count))
    return axes


def _interior(axes: Sequence[Axis]) -> tuple[Any, ...]:
    return (..., *(slice(a.before, a.before + a.size) for a in axes))


def windows(x: Array, axes: Sequence[Axis], fill: Any) -> Array:
    """A view [..., window along each axis, tap along each axis] of x, padded with `fill`."""
    lead = x.ndim - len(axes)
    sizes = [
        max(a.before + a.size, (a.count - 1) * a.stride + (a.kernel - 1) * a.dilation + 1)
        for a in axes
    ]
    padded = np.full((*x.shape[:lead], *sizes), fill, x.dtype)
    padded[_interior(axes)] = x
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


def folded(columns: Array, axes: Sequence[Axis], zero: Any = 0) -> Array:
    """Adds [..., tap along each axis, window along each axis] up where `windows` would read it."""
    lead = columns.shape[: -2 * len(axes)]
    sizes = [a.before + a.size + max(a.after, 0) for a in axes]
    padded = np.full((*lead, *sizes), zero, columns.dtype)
    for tap in np.ndindex(*(a.kernel for a in axes)):
        places: list[Any] = [...]
        for position, a in zip(tap, axes):
            start = position * a.dilation
            places.append(slice(start, start + (a.count - 1) * a.stride + 1, a.stride))
        padded[tuple(places)] += columns[(slice(None),) * len(lead) + tap]
    return np.asarray(padded[_interior(axes)])
