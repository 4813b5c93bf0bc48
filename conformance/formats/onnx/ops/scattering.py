"""Ops that write updates into a copy of a tensor."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, DType, widen
from conformance.formats.formulas import COMPLEX_ROUNDINGS, all_whole
from conformance.formats.onnx.ops.indexing import elements_at, slices_at
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.stages import may_overflow


@dataclass(frozen=True)
class _Groups:
    """Each element of the data, together with the updates that address it."""

    data: Array
    updates: Array
    targets: Array
    """For each update, its place in the flattened data."""

    @cached_property
    def hits(self) -> Array:
        return np.bincount(self.targets, minlength=self.data.size).reshape(self.data.shape)

    @cached_property
    def members(self) -> Array:
        """The data, and then the updates."""
        return np.concatenate([self.data.ravel(), self.updates])

    def reduce(self, function: np.ufunc, members: Array) -> Array:
        """Combine each group, given one value for each of its members."""
        result = members[: self.data.size].copy()
        function.at(result, self.targets, members[self.data.size :])
        return result.reshape(self.data.shape)


@reference("Scatter", "ScatterElements")
def scatter_elements(call: Call, data: Array, indices: Array, updates: Array) -> Answer:
    return _scattered(call, data, updates, elements_at(_places(data), indices, call.get("axis")))


@reference("ScatterND")
def scatter_nd(call: Call, data: Array, indices: Array, updates: Array) -> Answer:
    return _scattered(call, data, updates, slices_at(_places(data), indices))


def _places(data: Array) -> Array:
    return np.arange(data.size).reshape(data.shape)


def _scattered(call: Call, data: Array, updates: Array, targets: Array) -> Answer:
    if targets.shape != updates.shape:
        raise ValueError(f"the updates must have the shape {targets.shape}, not {updates.shape}")
    groups = _Groups(data, updates.ravel(), targets.ravel())
    reduction, dtype = call.get("reduction", "none"), call.dtype()
    if reduction == "none":
        result = data.copy()
        result.reshape(-1)[groups.targets] = groups.updates
        return Answer(result, undefined=groups.hits > 1)
    if dtype.kind == "string" or reduction not in ("add", "mul", "max", "min", "mean"):
        raise ValueError(f"there is no reduction {reduction!r} of {dtype.name}")
    if reduction in ("max", "min"):
        return _extreme(groups, np.maximum if reduction == "max" else np.minimum, dtype)
    if not dtype.inexact:
        return _whole(call, groups, reduction)
    if reduction == "mul":
        return _product(groups, dtype)
    return _sum(groups, dtype) if reduction == "add" else _mean(groups, dtype)


def _extreme(groups: _Groups, function: np.ufunc, dtype: DType) -> Answer:
    members = widen(groups.members)
    result = groups.reduce(function, members)
    if not dtype.inexact:
        return Answer(result)
    zeros, negative = members == 0, np.signbit(members)
    either_zero = (
        (result == 0)
        & groups.reduce(np.logical_or, zeros & negative)
        & groups.reduce(np.logical_or, zeros & ~negative)
    )
    return Answer(result, undefined=either_zero | (np.isnan(result) & (groups.hits > 0)))


def _whole(call: Call, groups: _Groups, reduction: str) -> Answer:
    """Of integers and booleans. Not judged where some order of the updates would overflow."""
    dtype = call.dtype()
    members = groups.members.astype(np.uint64 if dtype.name == "uint64" else np.int64)
    sizes = np.abs(members.astype(np.float64))
    if reduction == "mul":
        result = groups.reduce(np.multiply, members)
        reach = groups.reduce(np.multiply, np.maximum(sizes, 1))
    else:
        result, reach = groups.reduce(np.add, members), groups.reduce(np.add, sizes)
    if reduction == "mean":
        result //= (groups.hits + 1).astype(result.dtype)
    overflows = reach > 1 if dtype.kind == "bool" else may_overflow(call, reach)
    return Answer(result, undefined=overflows & (groups.hits > 0))


def _stored_roundings(groups: _Groups, dtype: DType) -> Array:
    """The factor on M for a 16-bit type, into which the pseudocode stores after each update."""
    return np.maximum(groups.hits / 4, 1) if dtype.bits < 32 else np.ones(groups.data.shape)


def _sum(groups: _Groups, dtype: DType) -> Answer:
    members = widen(groups.members)
    size = np.where(groups.hits > 0, groups.reduce(np.add, np.abs(members)), 0.0)
    whole = all_whole(members)
    exact = whole & (size <= 2 / dtype.epsilon)
    magnitude = np.where(exact, size, size * _stored_roundings(groups, dtype))
    return Answer(groups.reduce(np.add, members), terms=Terms(magnitude, size, groups.hits, whole))


def _mean(groups: _Groups, dtype: DType) -> Answer:
    members, count = widen(groups.members), groups.hits + 1
    result = groups.reduce(np.add, members) / count
    # The specification says what a NaN or an infinity gives, whatever the other members are.
    finite = np.isfinite(members)
    computed = groups.reduce(np.logical_and, finite) & (groups.hits > 0)
    special = groups.reduce(np.add, np.where(finite, 0.0, members))
    total = np.where(computed, groups.reduce(np.add, np.abs(members)), 0.0)
    return Answer(
        np.where(np.isfinite(special), result, special),
        terms=Terms(total / count, total / count, count),
        undefined=total >= dtype.max / 2,
    )


def _product(groups: _Groups, dtype: DType) -> Answer:
    members = widen(groups.members)
    result = groups.reduce(np.multiply, members)
    size = np.where(groups.hits > 0, np.abs(result), 0.0)
    # The order of the updates is open, so no part of a product may leave the normal range.
    factors = np.where(members == 0, 1.0, np.abs(members))
    overflows = groups.reduce(np.multiply, np.maximum(factors, 1)) >= dtype.max / 2
    underflows = groups.reduce(np.multiply, np.minimum(factors, 1)) < 2 * dtype.smallest_normal
    roundings = groups.hits * (COMPLEX_ROUNDINGS if dtype.kind == "complex" else 1)
    return Answer(
        result,
        terms=Terms(size * _stored_roundings(groups, dtype), size, roundings),
        undefined=(overflows | underflows) & (groups.hits > 1),
    )


@reference("TensorScatter")
def tensor_scatter(call: Call, cache: Array, update: Array, starts: Array | None) -> Array:
    axis, batch = call.get("axis") % cache.ndim, len(cache)
    if axis == 0 or update.shape[axis] > cache.shape[axis]:
        raise ValueError(f"cannot write {update.shape} into {cache.shape} along axis {axis}")
    starts = np.zeros(batch, np.int64) if starts is None else starts
    positions = starts[:, np.newaxis] + np.arange(update.shape[axis])
    if call.get("mode") == "circular":
        positions %= cache.shape[axis]
    result = cache.copy()
    samples = np.arange(batch)[:, np.newaxis]
    np.moveaxis(result, axis, 1)[samples, positions] = np.moveaxis(update, axis, 1)
    return result
