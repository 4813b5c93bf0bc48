"""Pools over regions of interest, and the choice among overlapping boxes."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import is_power_of_two, position_slack
from conformance.formats.onnx.ops.interpolation import LINEAR, Samples, is_short
from conformance.formats.onnx.registry import Call, reference


@reference("RoiAlign")
def roi_align(call: Call, x: Array, rois: Array, batch_indices: Array) -> Answer:
    bins = call.get("output_height"), call.get("output_width")
    shape = (len(rois), x.shape[1], *bins)
    value, magnitude, nearby, roundings = np.zeros((4, *shape))
    undefined = np.zeros(shape, bool)
    takes_max = call.get("mode") == "max"
    pool = np.ndarray.max if takes_max else np.ndarray.mean
    # With the channels last, each pixel that is read is one run of memory.
    images = {n: Samples.of(x[n].transpose(1, 2, 0).copy()) for n in set(batch_indices.tolist())}
    for n, ((left, top, right, bottom), image) in enumerate(zip(rois, batch_indices, strict=True)):
        rows, open_rows = _bin_samples(call, top, bottom, bins[0], x.shape[2])
        columns, open_columns = _bin_samples(call, left, right, bins[1], x.shape[3])
        y = images[image].along(0, rows.ravel(), LINEAR).along(1, columns.ravel(), LINEAR)
        value[n], magnitude[n], nearby[n] = (
            pool(part.reshape(*rows.shape, *columns.shape, x.shape[1]), (1, 3)).transpose(2, 0, 1)
            for part in (y.value, y.magnitude, y.nearby)
        )
        roundings[n] = y.roundings + rows.shape[1] * columns.shape[1]
        undefined[n] = open_rows[:, None] | open_columns | (takes_max & (value[n] < 0))
    return Samples(value, magnitude, nearby, roundings).answer(call, undefined)


def _bin_samples(
    call: Call, start: float, end: float, bins: int, length: int
) -> tuple[Array, Array]:
    """Along one axis, the positions [bin, sample], and the bins that the text leaves open."""
    scale, count = call.get("spatial_scale"), call.get("sampling_ratio")
    shift = 0.5 if call.get("coordinate_transformation_mode") == "half_pixel" else 0
    start, extent, slack = start * scale, (end - start) * scale, position_slack(length)
    # Runtimes widen a region of less than a pixel, unless it is shifted; the text does not.
    is_open = extent <= 0 or (not shift and extent < 1 - slack)
    if not count:
        count = max(math.ceil(extent / bins), 1)
        exact = is_power_of_two(scale) and is_short(start) and is_short(extent)
        is_open |= not exact and abs(extent - bins * round(extent / bins)) <= slack
    points = start + extent * (np.arange(bins * count).reshape(bins, count) + 0.5) / (bins * count)
    unknown = (points < -slack) | (points > length - slack)  # outside the image
    positions = points - shift
    if call.get("mode") == "max":
        # Of the samples, or of the weighted pixels that each is the sum of? The two agree on a
        # pixel that is not negative.
        unknown |= np.abs(positions - np.rint(positions)) > 1e-9
    return positions, unknown.any(1) | is_open


@reference("MaxRoiPool")
def max_roi_pool(call: Call, x: Array, rois: Array) -> Answer:
    """RoI pooling as in Fast R-CNN: both corners are inside; a bin has each pixel it touches."""
    height, width = call.get("pooled_shape")
    shape = (len(rois), x.shape[1], height, width)
    x, rois = x.astype(np.float64), rois.astype(np.float64)
    least, most = np.zeros((2, *shape))
    undefined = np.zeros(shape, bool)
    for n, roi in enumerate(rois):
        corners = roi[1:] * call.get("spatial_scale")
        left, top, right, bottom = whole = np.rint(corners).astype(np.int64)
        # The text says neither how to round a corner, nor what lies outside the image.
        if np.abs(corners - whole).max() > 0.01 or not (
            0 <= top <= bottom < x.shape[2] and 0 <= left <= right < x.shape[3]
        ):
            undefined[n] = True
            continue
        for y, widely in ((least, False), (most, True)):
            rows = _bin_maxima(x[int(roi[0])], 1, top, bottom, height, widely)
            y[n] = _bin_maxima(rows, 2, left, right, width, widely)
    return Answer(least, between=(least, most), undefined=undefined | np.isnan(most))


def _bin_maxima(x: Array, axis: int, first: int, last: int, bins: int, widely: bool) -> Array:
    """With `widely`, a bin also has the pixels that a rounded bin size may add to it."""
    size = (last - first + 1) / bins
    edges = first + np.arange(bins + 1) * (last - first + 1) / bins
    margin = 0.5 / bins * (widely and not is_short(size)) * (edges > first)
    starts, ends = np.floor(edges - margin).astype(int), np.ceil(edges + margin).astype(int)
    starts, ends = starts[:-1, None], ends[1:, None]
    # A bin that is shorter than the longest repeats its last pixel.
    pixels = np.minimum(starts + np.arange((ends - starts).max()), ends - 1)
    return np.asarray(x.take(pixels, axis, mode="clip").max(axis + 1))


@reference("NonMaxSuppression")
def non_max_suppression(call: Call, boxes: Array, scores: Array, *_: Array | None) -> Answer:
    most, overlap, least_score = (
        np.asarray(call.get(name, default)).item()
        for name, default in (
            ("max_output_boxes_per_class", 0),
            ("iou_threshold", 0),
            ("score_threshold", -np.inf),
        )
    )
    first, second = np.split(boxes.astype(np.float64), 2, -1)
    if call.get("center_point_box"):
        first, second = first - second / 2, first + second / 2
    low, high = np.minimum(first, second), np.maximum(first, second)
    rows, has_ties = [], False
    for batch, label in itertools.product(*map(range, scores.shape[:2])):
        own = scores[batch, label]
        ranked = (-own).argsort(kind="stable")[: np.count_nonzero(own >= least_score)]
        has_ties |= len(set(own[ranked].tolist())) < len(ranked)
        rows += [
            [batch, label, box] for box in _kept(low[batch], high[batch], ranked, overlap, most)
        ]

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        """The text calls the output a set, and gives it no order."""
        missing = sorted(set(map(tuple, rows)) - set(map(tuple, actual.tolist())))
        if not missing:
            return None
        return f"{len(missing)} of {len(rows)} boxes are not selected, such as {list(missing[0])}"

    selected = np.array(rows, np.int64).reshape(len(rows), 3)
    return Answer(selected, undefined=True) if has_ties else Answer(selected, verify=verify)


def _kept(low: Array, high: Array, ranked: Array, overlap: float, most: int) -> list[int]:
    areas, kept = (high - low).prod(-1), list[int]()
    while len(ranked) and len(kept) < most:
        best, ranked = ranked[0], ranked[1:]
        kept.append(int(best))
        sides = np.minimum(high[ranked], high[best]) - np.maximum(low[ranked], low[best])
        shared = np.maximum(sides, 0).prod(-1)
        ranked = ranked[shared <= overlap * (areas[ranked] + areas[best] - shared)]
    return kept
