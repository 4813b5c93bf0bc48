"""Ops that rank elements, look for equal ones, or place them among boundaries."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array, widen
from conformance.formats.tensorflow.registry import Call, reference
from conformance.formats.uniqueness import distinct

_POSITION_ROUNDINGS = 4


def _has_nan(rows: Array) -> Array:
    return np.asarray((rows != rows).any(-1, keepdims=True))


def _descending(rows: Array) -> Array:
    """The order of each row, with the lower index first among equals."""
    # Inverting the bits reverses the order of integers, with no overflow.
    return np.argsort(-rows if rows.dtype.kind == "f" else ~rows, stable=True)


def _same_values(rows: Array, wanted: Array, actual: Array, _: Mapping[str, Any]) -> str | None:
    wrong = (np.sort(widen(actual)) != np.sort(wanted)) & ~_has_nan(rows)
    return f"{wrong.sum()} of {wrong.size} elements are off, in any order" if wrong.any() else None


def _point_at(rows: Array, wanted: Array, actual: Array, outputs: Mapping[str, Any]) -> str | None:
    """Whether the indices of each row pick the wanted values, in any order and among any ties."""
    judged = ~_has_nan(rows)
    indices = actual.reshape(wanted.shape).astype(np.int64)
    if (((indices < 0) | (indices >= rows.shape[-1])) & judged).any():
        return "an index is out of range"
    if ((np.diff(np.sort(indices)) == 0) & judged).any():
        return "an index is repeated"
    picked = np.take_along_axis(rows, np.where(judged, indices, 0), -1)
    if "values" in outputs and ((widen(outputs["values"]) != picked) & judged).any():
        return "the values are not those at the indices"
    return _same_values(rows, wanted, picked, outputs)


@reference("ArgMax", "ArgMin")
def arg_extreme(call: Call, x: Array, axis: Array) -> Answer:
    rows = np.moveaxis(widen(x), axis.item(), -1)
    first = (np.argmax if call.op == "ArgMax" else np.argmin)(rows, -1, keepdims=True)
    best = np.take_along_axis(rows, first, -1)
    # The op does not guarantee which of equal elements it names.
    verify = partial(_point_at, rows, best) if ((rows == best).sum(-1) > 1).any() else None
    return Answer(first[..., 0], undefined=_has_nan(rows)[..., 0], verify=verify)


@reference("TopKV2")
def top_k(call: Call, x: Array, k: Array) -> tuple[Answer, Answer]:
    rows = widen(x)
    indices, undefined = _descending(rows)[..., : k.item()], _has_nan(rows)
    values = np.take_along_axis(rows, indices, -1)
    if call.get("sorted"):
        return Answer(values, undefined=undefined), Answer(indices, undefined=undefined)
    return (
        Answer(values, undefined=undefined, verify=partial(_same_values, rows, values)),
        Answer(indices, undefined=undefined, verify=partial(_point_at, rows, values)),
    )


@reference("InTopK", "InTopKV2")
def in_top_k(call: Call, predictions: Array, targets: Array, _k: Array | None) -> Answer:
    own = np.take_along_axis(predictions, targets[:, np.newaxis], 1)
    # For tf.math.in_top_k an infinite prediction is never in the top k; by the op's formula it is.
    undefined = _has_nan(predictions) | np.isinf(own)
    return Answer((predictions > own).sum(1) < call.get("k"), undefined=undefined[:, 0])


@reference("NthElement")
def nth_element(call: Call, x: Array, n: Array) -> Answer:
    rows, place = widen(x), -1 - n.item() if call.get("reverse") else n.item()
    return Answer(np.sort(rows)[..., place], undefined=_has_nan(rows)[..., 0])


@reference("Unique", "UniqueV2", "UniqueWithCounts", "UniqueWithCountsV2")
def unique(call: Call, x: Array, axes: Array | None) -> tuple[Array, ...]:
    axis = axes.item() if axes is not None and axes.size else 0
    first, index, counts = distinct(x, axis, ascending=False, equal_nan=False)
    return (x.take(first, axis), index, counts)[: len(call.output_names)]


@reference("ListDiff")
def list_diff(call: Call, x: Array, y: Array) -> tuple[Array, Array]:
    removed = set(widen(y).tolist())
    kept = np.flatnonzero([element not in removed for element in widen(x).tolist()])
    return x[kept], kept


@reference("LowerBound", "UpperBound")
def search_sorted(call: Call, sorted_inputs: Array, values: Array) -> Answer:
    sought, places = widen(values), np.empty(values.shape, np.int64)
    side: Any = "left" if call.op == "LowerBound" else "right"
    for n, row in enumerate(np.sort(widen(sorted_inputs))):
        places[n] = np.searchsorted(row, sought[n], side)
    return Answer(places, undefined=sought != sought)


@reference("Bucketize")
def bucketize(call: Call, x: Array) -> Answer:
    boundaries = np.array(call.get("boundaries"), np.float64)
    y = np.searchsorted(boundaries, x.astype(np.float64), "right")
    if call.dtype().inexact:
        return Answer(y, undefined=np.isnan(x))
    # The boundaries are float32, and the text does not say in which type integers meet them.
    return Answer(y, undefined=y != np.searchsorted(boundaries, x.astype(np.float32), "right"))


def _counts_between(least: Array, most: Array, actual: Array, _: Mapping[str, Any]) -> str | None:
    running = np.cumsum(actual)
    wrong = (running < least) | (running > most) | (actual < 0)
    if not wrong.any():
        return None
    at = int(wrong.argmax())
    return f"the bins up to {at} hold {running[at]} values, not {least[at]} to {most[at]}"


@reference("HistogramFixedWidth")
def histogram_fixed_width(call: Call, values: Array, value_range: Array, nbins: Array) -> Answer:
    (low, high), bins, dtype = value_range.tolist(), nbins.item(), call.dtype()
    x, width = values.astype(np.float64).ravel().clip(low, high), (high - low) / bins
    position = (x - low) / width
    epsilon = call.arithmetic.epsilon(dtype if dtype.inexact else DTYPES["float64"])
    slack = np.full(x.shape, _POSITION_ROUNDINGS * epsilon * (abs(low) + abs(high)) / width)
    if math.frexp(width)[0] == math.frexp(bins)[0] == 0.5:
        # With powers of two, no way of placing a value that lies on an edge rounds anything.
        slack[low + np.rint(position) * width == x] = 0

    def histogram(positions: Array) -> Array:
        return np.bincount(positions.clip(0, bins - 1).astype(np.int64), minlength=bins)

    least, most = histogram(position + slack).cumsum(), histogram(position - slack).cumsum()
    verify = None if (least == most).all() else partial(_counts_between, least, most)
    return Answer(histogram(position), verify=verify)
