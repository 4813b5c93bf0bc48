"""Ops that only move elements, where the kernel lacks a dtype or a layout, or goes wrong."""

from collections.abc import Callable

import numpy as np

from conformance.dtypes import Array
from conformance.formats.formulas import zero_of
from conformance.formats.tensorflow.ops.layouts import channels_last, in_any_layout, in_own_layout
from conformance.formats.tensorflow.registry import Call, reference


def _by_position(x: Array, move: Callable[[Array], Array]) -> Array:
    """Moves the elements' positions, which every kernel can hold. Position 0 is padding."""
    positions = move(np.arange(1, x.size + 1, dtype=np.int64).reshape(x.shape))
    return np.asarray(np.append(zero_of(x.dtype), x)[positions], x.dtype)


@reference("BatchToSpace", "BatchToSpaceND", "SpaceToBatch", "SpaceToBatchND", "Snapshot", "Tile")
def in_any_dtype(call: Call, x: Array, *others: Array) -> Array:
    return _by_position(x, lambda positions: call.kernel(positions, *others))


@reference("DepthToSpace", "SpaceToDepth")
def between_depth_and_space(call: Call, x: Array) -> Array:
    if call.get("data_format") != "NCHW_VECT_C":
        return np.asarray(in_any_layout(call, x))
    return in_own_layout(call, call.kernel(channels_last(call, x), data_format="NHWC", T="int8"))


@reference("ConjugateTranspose")
def conjugate_transpose(call: Call, x: Array, perm: Array) -> Array:
    """The kernel aborts on a scalar of text."""
    moved = x.transpose(perm.tolist())
    return np.asarray(moved.conj()) if call.dtype().kind == "complex" else moved


@reference("Reverse")
def reverse(call: Call, x: Array, dims: Array) -> Array:
    """The kernel refuses an empty first axis."""
    return np.asarray(np.flip(x, tuple(np.flatnonzero(dims).tolist())), x.dtype)


@reference("SplitV")
def split_by_sizes(call: Call, x: Array, sizes: Array, axis: Array) -> tuple[Array, ...]:
    """The kernel cannot infer the size of a single part."""
    stated = sizes.astype(np.int64)
    stated[stated == -1] = x.shape[axis.item()] - stated[stated != -1].sum()
    return tuple(np.split(x, stated.cumsum()[:-1], axis.item()))


@reference("TensorListResize")
def resize_list(call: Call, elements: Array, size: Array) -> Array:
    """The op has no attribute that says as what to stack its result."""
    return np.asarray(call.kernel(elements, size, element_dtype=call.dtype().name))
