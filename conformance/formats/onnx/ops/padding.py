"""Ops that crop a tensor, or fill parts of it with a constant."""

from collections.abc import Iterable

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import zero_of
from conformance.formats.onnx.registry import Call, reference


def _padded(data: Array, sides: Iterable[tuple[int, int, int]], mode: str, fill: Array) -> Array:
    """`sides` holds an axis, and how much to add before and after it. Less than 0 removes."""
    for axis, before, after in sides:
        size = data.shape[axis]
        if size + before + after < 0:
            raise ValueError(f"cannot crop {size} elements by the pads {before} and {after}")
        if not (before or after):
            continue
        source = np.arange(-before, size + after)
        outside = (source < 0) | (source >= size)
        if mode == "constant":
            extra = list(data.shape)
            extra[axis] = 1
            data = np.concatenate([data, np.full(extra, fill)], axis)
            source[outside] = size
        elif outside.any():
            # Only what the cropping leaves is repeated.
            first, end = max(-before, 0), size - max(-after, 0)
            source = first + _brought_inside(source - first, max(end - first, 0), mode)
        data = data.take(source, axis)
    return data


def _brought_inside(source: Array, size: int, mode: str) -> Array:
    if size and mode == "edge":
        return source.clip(0, size - 1)
    if size and mode == "wrap":
        return source % size
    if size and mode == "reflect":
        period = max(2 * (size - 1), 1)
        return np.asarray(np.minimum(source % period, -source % period))
    raise ValueError(f"cannot pad {size} elements in the mode {mode!r}")


@reference("Pad")
def pad(call: Call, data: Array, _pads: Array | None, fill: Array | None, *_: Array) -> Array:
    pads, axes = call.get("pads", call.get("paddings")), call.get("axes", range(data.ndim))
    if fill is None:
        fill = np.array(call.get("value"), data.dtype) if call.version < 11 else zero_of(data.dtype)
    sides = zip(axes, pads[: len(axes)], pads[len(axes) :], strict=True)
    return _padded(data, sides, call.get("mode"), fill.reshape(()))


@reference("CenterCropPad")
def center_crop_pad(call: Call, data: Array, _shape: Array) -> Array:
    sides = []
    for axis, size in zip(call.get("axes", range(data.ndim)), call.get("shape"), strict=True):
        change = size - data.shape[axis]
        # Added or removed, an odd element is the one at the end.
        before = int(change / 2)
        sides.append((axis, before, change - before))
    return _padded(data, sides, "constant", zero_of(data.dtype))


@reference("Trilu")
def trilu(call: Call, data: Array, _k: Array | None) -> Answer:
    rows, columns = map(np.arange, data.shape[-2:])
    diagonal, k = columns - rows[:, np.newaxis], call.get("k", 0)
    kept = diagonal >= k if call.get("upper") else diagonal <= k
    # The text does not say which string is zero.
    undefined = ~kept if call.dtype().kind == "string" else None
    return Answer(np.where(kept, data, zero_of(data.dtype)), undefined=undefined)
