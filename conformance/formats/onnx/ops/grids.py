"""Sampling grids: making one, and reading an image at its points."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import position_slack, zero_of
from conformance.formats.onnx.ops.interpolation import (
    LINEAR,
    Padding,
    Samples,
    any_of,
    at_points,
    clamped,
    cubic,
    is_short,
    point_reader,
    zero_padding,
)
from conformance.formats.onnx.registry import Call, reference

# The text leaves the cubic's coefficient to the PyTorch function that it points to.
_FILTERS = {"linear": LINEAR, "cubic": cubic(-0.75)}


@reference("AffineGrid")
def affine_grid(call: Call, theta: Array, size: Array) -> Answer:
    batch, _, *sides = size.tolist()
    if theta.shape != (batch, len(sides), len(sides) + 1):
        raise ValueError(f"theta {theta.shape} does not fit the size {size.tolist()}")
    aligned = call.get("align_corners")
    ticks = [(2 * np.arange(n) + 1 - n) / max(n - aligned, 1) for n in sides]
    points = np.stack([*np.meshgrid(*ticks, indexing="ij")[::-1], np.ones(sides)], -1)
    points = points.reshape(math.prod(sides), len(sides) + 1)
    matrices, shape = theta.transpose(0, 2, 1), (batch, *sides, len(sides))
    # The op's function body steps to a tick from -1, so its error does not shrink near 0.
    sizes = np.abs(points) + ([1] * len(sides) + [0])
    magnitude = (sizes @ np.abs(matrices)).reshape(shape)
    terms = Terms(magnitude, magnitude, max(sides))
    # A lone pixel's centre cannot be at both -1 and 1.
    undefined = bool(aligned and 1 in sides)
    return Answer((points @ matrices).reshape(shape), terms=terms, undefined=undefined)


@reference("GridSample")
def grid_sample(call: Call, x: Array, grid: Array) -> Answer:
    batch, channels, *sides = x.shape
    if grid.ndim != x.ndim or (len(grid), grid.shape[-1]) != (batch, len(sides)):
        raise ValueError(f"the grid {grid.shape} does not fit the input {x.shape}")
    shape, aligned = (batch, channels, *grid.shape[1:-1]), call.get("align_corners")
    points = grid.reshape(batch, math.prod(shape[2:]), len(sides))
    normalized = list(points.transpose(2, 0, 1)[::-1])
    positions = [(g * (n - aligned) + n - 1) / 2 for g, n in zip(normalized, sides)]
    padding, mode = _padding(call), call.get("mode").removeprefix("bi")
    undefined = np.asarray(~np.isfinite(points).all(-1))
    if mode == "nearest":
        candidates, outside = _nearest(call, x, normalized, positions, padding)
        if call.dtype().kind == "string":
            undefined |= outside  # no text is 0
        return any_of([y.reshape(shape) for y in candidates], _per_channel(undefined, shape))
    if mode == "cubic" and call.get("padding_mode") == "border":
        # Just outside, it matters whether the point or each of its taps is moved to the border.
        for g, position, n in zip(normalized, positions, sides):
            undefined |= (np.abs(g) > 1) & (position > -1) & (position < n) & (n > 1)
    y = at_points(x, positions, _FILTERS[mode], padding)
    value, magnitude, nearby = (part.reshape(shape) for part in (y.value, y.magnitude, y.nearby))
    y = Samples(value, magnitude, nearby, _per_channel(y.roundings, shape))
    return y.answer(call, _per_channel(undefined, shape))


def _per_channel(array: Array, shape: Sequence[int]) -> Array:
    return array.reshape(shape[0], 1, *shape[2:])


def _padding(call: Call) -> Padding:
    aligned = call.get("align_corners")

    def reflected(index: Array, length: int) -> Array:
        period = max(2 * (length - aligned), 1)
        index = index % period
        return np.where(index < length, index, period - index - 1 + aligned)

    paddings: dict[str, Padding] = {
        "zeros": zero_padding,
        "border": clamped,
        "reflection": reflected,
    }
    return paddings[call.get("padding_mode")]


def _nearest(
    call: Call, x: Array, normalized: Sequence[Array], positions: Sequence[Array], padding: Padding
) -> tuple[list[Array], Array]:
    """The result and those of other choices where one is in doubt; the points that may read 0."""
    choices, sides = [], x.shape[2:]
    for g, position, length in zip(normalized, positions, sides):
        # Ties go to the even index from version 20, but before or after a reflection?
        ruled = call.version >= 20 and (call.get("padding_mode") != "reflection") | (abs(g) <= 1)
        slack = position_slack(length * (1 + np.abs(g))) * ~(is_short(g) & ruled)
        index, low, high = (np.rint(position + n * slack) for n in (0, -1, 1))
        other = np.where(low == index, high, low)
        options = [index] if np.array_equal(other, index) else [index, other]
        choices.append([padding(option.astype(np.int64), length) for option in options])
    read, zero = point_reader(x), zero_of(x.dtype)
    candidates = []
    ever_outside: Any = False
    for indices in itertools.product(*choices):
        inside = list(map(clamped, indices, sides))
        outside = np.asarray(np.not_equal(indices, inside).any(0))
        candidates.append(np.where(outside[:, None], zero, read(inside)))
        ever_outside = ever_outside | outside
    return candidates, ever_outside
