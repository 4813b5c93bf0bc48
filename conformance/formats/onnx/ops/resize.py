"""Resize, and Upsample before it."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import is_power_of_two, position_slack, zero_of
from conformance.formats.onnx.ops.interpolation import (
    LINEAR,
    Samples,
    any_of,
    cubic,
    is_short,
)
from conformance.formats.onnx.registry import Call, reference

_CROP = "tf_crop_and_resize"
_NEAREST: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda position: np.ceil(position - 0.5),
    "round_prefer_ceil": lambda position: np.floor(position + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}


class _Axis(Struct, frozen=True):
    """Where along one axis of the input each element of the output lies."""

    axis: int
    length: int
    scale: float
    positions: Array
    slack: Array
    open: bool
    """The text gives no positions."""

    def is_outside(self, margin: Array | float) -> Array:
        return (self.positions < -margin) | (self.positions > self.length - 1 + margin)


@reference("Resize", "Upsample")
def resize(call: Call, x: Array, *_: Array | None) -> Answer:
    # Before version 11 the text names no transformation; this one gives Upsample's example.
    transformation = call.get("coordinate_transformation_mode", "asymmetric")
    axes = _changed_axes(call, x.shape, transformation)
    undefined: Any = any(axis.open for axis in axes)
    outside: Any = False
    for axis in axes if transformation == _CROP else ():
        lying = (-1, *[1] * (x.ndim - 1 - axis.axis))
        surely = axis.is_outside(axis.slack).reshape(lying)
        outside = outside | surely
        undefined = undefined | (surely != axis.is_outside(-axis.slack).reshape(lying))
    fill, dtype = call.get("extrapolation_value", 0.0), call.dtype()
    held = np.array(fill).astype(x.dtype)
    if dtype.kind == "string" or not (dtype.inexact or held == fill):
        undefined, held = undefined | outside, zero_of(x.dtype)
    if call.get("mode") == "nearest":
        return any_of([np.where(outside, held, y) for y in _nearest(call, x, axes)], undefined)
    y = _interpolated(call, x, axes)
    if np.count_nonzero(outside):
        magnitude, nearby = (np.where(outside, 0, part) for part in (y.magnitude, y.nearby))
        y = Samples(np.where(outside, held, y.value), magnitude, nearby, y.roundings)
    if dtype.kind == "int" and call.get("mode") == "cubic" and len(axes) > 1 and x.size:
        least, most = int(x.min()), int(x.max())
        overshoot = (most - least) / 4
        undefined |= least - overshoot < dtype.min or most + overshoot > dtype.max
    # The text does not say in which type integers are kept: each axis may round them, or saturate.
    return y.answer(call, undefined, steps=np.where(outside, 0, len(axes)))


def _changed_axes(call: Call, shape: Sequence[int], transformation: str) -> list[_Axis]:
    axes = [range(len(shape))[axis] for axis in call.get("axes", range(len(shape)))]
    lengths = [shape[axis] for axis in axes]
    roi = call.get("roi") if transformation == _CROP else [0] * len(axes) + [1] * len(axes)
    if len(roi or ()) != 2 * len(axes):
        raise ValueError("roi needs a start and an end for each axis")
    changed = []
    for axis, length, (scale, count), start, end in zip(
        axes, lengths, _targets(call, lengths), roi, roi[len(axes) :]
    ):
        is_whole = (start, end) == (0, 1)
        if scale == 1 and is_whole and transformation != "tf_half_pixel_for_nn":
            continue
        first, step = _line(transformation, length, count, scale, start, end)
        steps = step * np.arange(count)
        centred = transformation == "half_pixel_symmetric" and count != length * scale
        exact = is_short(first) and (not step or is_power_of_two(step)) and not centred
        slack = position_slack(np.abs(steps) + abs(first) + centred * length) * (not exact)
        is_open = (
            (count == length > 1 and scale != 1)
            or (transformation == "align_corners" and count == 1 < length)  # 0 / 0
            or (not is_whole and bool(call.get("scales")))  # at odds with shape inference
        )
        changed.append(_Axis(axis, length, scale, first + steps, slack, is_open))
    return sorted(changed, key=lambda axis: axis.scale)


def _targets(call: Call, lengths: Sequence[int]) -> list[tuple[float, int]]:
    """The scale and the length of the output, for each axis."""
    scales, sizes = call.get("scales"), call.get("sizes")
    if "height_scale" in call.attributes:
        scales = [1, 1, call.get("height_scale"), call.get("width_scale")]
    if bool(scales) == bool(sizes):
        raise ValueError("either scales or sizes must be given")
    if scales:
        return [(s, math.floor(n * s)) for n, s in zip(lengths, scales, strict=True)]
    ratios = [Fraction(m, n) if m != n else 1 for n, m in zip(lengths, sizes, strict=True)]
    policy = call.get("keep_aspect_ratio_policy", "stretch")
    if policy != "stretch":
        ratios = [{"not_larger": min, "not_smaller": max}[policy](ratios)] * len(ratios)
    return [(float(r), (2 * n * r + 1) // 2) for n, r in zip(lengths, ratios)]


def _line(
    transformation: str, length: int, count: int, scale: float, start: float, end: float
) -> tuple[float, float]:
    """The position of the first element of the output, and the step to each next one."""
    if not count:
        return 0, 0
    step, last = 1 / scale, length - 1
    between_corners = (end - start) * last / (count - 1) if count > 1 else 0
    lines = {
        "asymmetric": (0, step),
        "half_pixel": (step / 2 - 0.5, step),
        "half_pixel_symmetric": ((length - count * step) / 2 + step / 2 - 0.5, step),
        "pytorch_half_pixel": (step / 2 - 0.5, step) if count > 1 else (0, 0),
        "tf_half_pixel_for_nn": (step / 2, step),
        "align_corners": (0, between_corners),
        _CROP: (start * last if count > 1 else (start + end) / 2 * last, between_corners),
    }
    if transformation not in lines:
        raise ValueError(f"there is no coordinate_transformation_mode {transformation!r}")
    return lines[transformation]


def _nearest(call: Call, x: Array, axes: Sequence[_Axis]) -> list[Array]:
    """The result, and then those of other choices at the positions that are in doubt."""
    candidates, rounded = [x], _NEAREST[call.get("nearest_mode", "floor")]
    for axis in axes:
        index, *others = (rounded(axis.positions + n * axis.slack) for n in (0, -1, 1))
        if call.version < 11 and axis.scale < 1:  # the text does not say which neighbour
            others.append(np.ceil(axis.positions + axis.slack))
        choices = [index]
        for other in others:
            if not any(np.array_equal(other, choice) for choice in choices):
                choices.append(other)
        candidates = [
            y.take(choice.astype(np.int64), axis.axis, mode="clip")
            for y in candidates
            for choice in choices
        ]
    return candidates


def _interpolated(call: Call, x: Array, axes: Sequence[_Axis]) -> Samples:
    mode = call.get("mode")
    if mode not in ("linear", "bilinear", "cubic"):
        raise ValueError(f"there is no mode {mode!r}")
    filter = cubic(call.get("cubic_coeff_a")) if mode == "cubic" else LINEAR
    y = Samples.of(x)
    for axis in axes:
        stretch = 1 / axis.scale if call.get("antialias") and 0 < axis.scale < 1 else 1
        y = y.along(axis.axis, axis.positions, filter, stretch, bool(call.get("exclude_outside")))
    return y
