"""Ops that read, write or find elements by their coordinates."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.bounds import either
from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import zero_of
from conformance.formats.tensorflow.ops import folding
from conformance.formats.tensorflow.registry import Call, reference


def _places(call: Call, shape: Sequence[int], indices: Array) -> Array:
    """Where the elements that the tuples address lie in the flattened tensor; negative outside."""
    depth = indices.shape[-1]
    tuples = indices.reshape(math.prod(indices.shape[:-1]), depth).astype(np.int64)
    inside = ((tuples >= 0) & (tuples < shape[:depth])).all(1)
    if not inside.all() and call.get("bad_indices_policy") != "IGNORE":
        raise ValueError("an index is out of range")
    strides = np.array([math.prod(shape[axis + 1 : depth]) for axis in range(depth)], np.int64)
    return folding.slice_targets(np.where(inside, tuples @ strides, -1), shape[depth:]).ravel()


@reference("GatherNd")
def gather_nd(call: Call, x: Array, indices: Array) -> Array:
    places = _places(call, x.shape, indices)
    y = np.full(places.shape, zero_of(x.dtype))
    y[places >= 0] = x.ravel()[places[places >= 0]]
    return y.reshape(indices.shape[:-1] + x.shape[indices.shape[-1] :])


@reference("TensorScatterUpdate")
def scatter_update(call: Call, x: Array, indices: Array, updates: Array) -> Answer:
    places, y = _places(call, x.shape, indices), x.flatten()
    y[places[places >= 0]] = updates.ravel()[places >= 0]
    # Of several updates the last is taken, but on a GPU any may be.
    repeated = folding.counts(folding.by_target(places, x.shape), updates) > 1
    return Answer(y.reshape(x.shape), undefined=repeated)


@reference("ScatterNd")
def scatter_nd(call: Call, indices: Array, updates: Array, shape: Array) -> Answer:
    sizes = shape.tolist()
    if call.dtype(1).kind in ("bool", "string"):
        return scatter_update(call, np.full(sizes, zero_of(updates.dtype)), indices, updates)
    fold = folding.by_target(_places(call, sizes, indices), sizes)
    return folding.total(call, fold, updates, operand=1)


@reference("TensorScatterAdd", "TensorScatterSub", "TensorScatterMax", "TensorScatterMin")
def scatter_combined(call: Call, x: Array, indices: Array, updates: Array) -> Answer:
    places, subtracts = _places(call, x.shape, indices), call.op == "TensorScatterSub"
    fold = folding.by_target(np.concatenate([np.arange(x.size), places]), x.shape)
    members = np.concatenate([x.ravel(), -updates.ravel() if subtracts else updates.ravel()])
    if call.op.endswith(("Max", "Min")):
        y = folding.extreme(call, fold, members)
        return Answer(y, undefined=(y != y) & (folding.counts(fold, members) > 1))
    answer = folding.total(call, fold, members)
    if subtracts and x.dtype.kind == "u":
        # The negated updates have wrapped round, which is harmless unless the result is negative.
        taken = folding.total(call, folding.by_target(places, x.shape), updates)
        return replace(answer, undefined=either(taken.value > x, taken.undefined))
    return answer


@reference("InplaceUpdate", "InplaceAdd", "InplaceSub")
def change_rows(call: Call, x: Array, rows: Array, v: Array) -> Array:
    y = x.copy()
    if call.op == "InplaceUpdate":
        y[rows] = v
    else:
        y[rows] = x[rows] + v if call.op == "InplaceAdd" else x[rows] - v
    return y


@reference("Where")
def where(call: Call, x: Array) -> Array:
    return np.argwhere(x != 0)


@reference("UnravelIndex")
def unravel_index(call: Call, indices: Array, dims: Array) -> Array:
    return np.stack(np.unravel_index(indices, dims.tolist()))
