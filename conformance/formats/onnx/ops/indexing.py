"""Ops that select elements by their indices or their values."""

import math

import numpy as np

from conformance.dtypes import Array, widen
from conformance.formats.onnx.registry import Call, reference


@reference("Gather")
def gather(call: Call, data: Array, indices: Array) -> Array:
    return np.asarray(np.take(data, indices, call.get("axis")), data.dtype)


def slices_at(data: Array, tuples: Array, batch_dims: int = 0) -> Array:
    """The slices that the rows of `tuples` name, each within its own batch."""
    outer = tuples.shape[:-1]
    batches = np.indices(outer, sparse=True)[:batch_dims]
    # One more axis in front gives the result its shape even where the tuples are empty.
    index = (np.zeros(outer, np.int64), *batches, *np.moveaxis(tuples, -1, 0), ...)
    return np.asarray(data[np.newaxis][index], data.dtype)


@reference("GatherND")
def gather_nd(call: Call, data: Array, indices: Array) -> Array:
    return slices_at(data, indices, call.get("batch_dims", 0))


@reference("Unique")
def unique(call: Call, x: Array) -> tuple[Array, Array, Array, Array]:
    axis = call.get("axis")
    keys = np.unique(widen(x).ravel(), return_inverse=True)[1]
    if axis is None:
        x, axis = x.ravel(), 0
    else:
        keys = _slice_keys(np.moveaxis(keys.reshape(x.shape), axis, 0))
    _, first, inverse, counts = np.unique(
        keys, return_index=True, return_inverse=True, return_counts=True
    )
    if not call.get("sorted"):
        order = first.argsort()
        first, inverse, counts = first[order], order.argsort()[inverse], counts[order]
    return x.take(first, axis), first, inverse, counts


def _slice_keys(ranks: Array) -> Array:
    """One value for each slice of non-negative integers, in the slices' lexicographic order."""
    width = math.prod(ranks.shape[1:])
    if not width:
        return np.zeros(len(ranks), np.int64)
    # Big-endian bytes compare as the numbers do.
    rows = np.ascontiguousarray(ranks.reshape(len(ranks), width), ">u8")
    return rows.view(f"V{8 * width}").ravel()
