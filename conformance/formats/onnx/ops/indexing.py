"""Ops that select elements by their indices or their values."""

import numpy as np

from conformance.dtypes import Array, widen
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.uniqueness import distinct


@reference("Gather")
def gather(call: Call, data: Array, indices: Array) -> Array:
    return np.asarray(np.take(data, indices, call.get("axis")), data.dtype)


def elements_at(data: Array, indices: Array, axis: int) -> Array:
    """Each index stands for its own place, but along the axis."""
    coordinates: list[Array] = list(np.indices(indices.shape, sparse=True))
    coordinates[axis] = indices
    return np.asarray(data[tuple(coordinates)])


@reference("GatherElements")
def gather_elements(call: Call, data: Array, indices: Array) -> Array:
    return elements_at(data, indices, call.get("axis"))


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
    if axis is None:
        x, axis = x.ravel(), 0
    first, inverse, counts = distinct(x, axis, ascending=call.get("sorted"), equal_nan=True)
    return x.take(first, axis), first, inverse, counts


@reference("Compress")
def compress(call: Call, data: Array, condition: Array) -> Array:
    return np.compress(condition, data, call.get("axis"))


@reference("NonZero")
def non_zero(call: Call, x: Array) -> Array:
    return np.argwhere(widen(x) != ("" if x.dtype == object else 0)).T
