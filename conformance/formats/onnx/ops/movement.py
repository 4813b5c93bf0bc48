"""Ops that move elements without changing them."""

import math

import numpy as np

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference

_DEPTH_ORDERS = {"DCR": (0, 3, 5, 1, 2, 4), "CRD": (0, 1, 3, 5, 2, 4)}
"""Where each mode puts the axes [batch, channel, block row, row in it, block column, column]."""


@reference("Slice")
def slice_(call: Call, data: Array, *_: Array | None) -> Array:
    starts = call.get("starts")
    axes, steps = call.get("axes", range(len(starts))), call.get("steps", [1] * len(starts))
    index = [slice(None)] * data.ndim
    for axis, start, end, step in zip(axes, starts, call.get("ends"), steps, strict=True):
        # Going backward, ONNX clamps an early start to the first element, and Python to before it.
        index[axis] = slice(max(start, -data.shape[axis]), end, step)
    return data[tuple(index)]


@reference("Reshape")
def reshape(call: Call, data: Array, _shape: Array | None) -> Array:
    copies = not call.get("allowzero")
    sizes = call.get("shape")
    return data.reshape([data.shape[i] if n == 0 and copies else n for i, n in enumerate(sizes)])


@reference("Concat")
def concat(call: Call, *inputs: Array) -> Array:
    return np.concatenate(inputs, call.get("axis", 1))


@reference("Split")
def split(call: Call, data: Array, _split: Array | None) -> tuple[Array, ...]:
    axis, parts = call.get("axis", 0), len(call.output_names)
    size, lengths = data.shape[axis], call.get("split")
    if lengths is None:
        each = -(-size // parts)
        lengths = [each] * (parts - 1) + [size - each * (parts - 1) if call.version >= 18 else each]
    if sum(lengths) != size or len(lengths) != parts or min(lengths) < 0:
        raise ValueError(f"cannot split {size} into {parts} parts of {lengths}")
    return tuple(np.split(data, np.cumsum(lengths[:-1], dtype=np.int64), axis))


@reference("Flatten")
def flatten(call: Call, data: Array) -> Array:
    axis = call.get("axis")
    if abs(axis) > data.ndim:
        raise ValueError(f"cannot flatten rank {data.ndim} at axis {axis}")
    return data.reshape(math.prod(data.shape[:axis]), math.prod(data.shape[axis:]))


@reference("Squeeze")
def squeeze(call: Call, data: Array, _axes: Array | None) -> Array:
    axes = call.get("axes")
    return data.squeeze(None if axes is None else tuple(np.ravel(axes)))


@reference("Unsqueeze")
def unsqueeze(call: Call, data: Array, _axes: Array | None) -> Array:
    return np.expand_dims(data, call.get("axes"))


@reference("Expand")
def expand(call: Call, data: Array, _shape: Array) -> Array:
    return np.broadcast_to(data, np.broadcast_shapes(data.shape, call.get("shape"))).copy()


@reference("Tile")
def tile(call: Call, data: Array, *_: Array) -> Array:
    if call.version == 1:
        repeats = [1] * data.ndim
        repeats[int(call.get("axis"))] = int(call.get("tiles"))
    else:
        repeats = call.get("repeats")
    if len(repeats) != data.ndim:
        raise ValueError(f"rank {data.ndim} cannot have the repeats {repeats}")
    return np.tile(data, repeats)


@reference("Transpose")
def transpose(call: Call, data: Array) -> Array:
    return data.transpose(call.get("perm"))


@reference("SpaceToDepth")
def space_to_depth(call: Call, x: Array) -> Array:
    (batch, channels, height, width), side = x.shape, call.get("blocksize")
    split = x.reshape(batch, channels, height // side, side, width // side, side)
    deep = split.transpose(_DEPTH_ORDERS[call.get("mode", "DCR")])
    return deep.reshape(batch, channels * side**2, height // side, width // side)


@reference("DepthToSpace")
def depth_to_space(call: Call, x: Array) -> Array:
    (batch, depth, height, width), side = x.shape, call.get("blocksize")
    channels, order = depth // side**2, _DEPTH_ORDERS[call.get("mode", "DCR")]
    split = (batch, channels, height, side, width, side)
    wide = x.reshape([split[axis] for axis in order]).transpose(np.argsort(order))
    return wide.reshape(batch, channels, height * side, width * side)


@reference("ReverseSequence")
def reverse_sequence(call: Call, x: Array, lengths: Array) -> Array:
    axis = call.get("time_axis")
    rows = x.swapaxes(0, axis)
    times = np.arange(len(rows))[:, None]
    if ((lengths < 0) | (lengths > len(rows))).any():
        raise ValueError(f"a sequence's length is not within 0 to {len(rows)}")
    sources = np.where(times < lengths, lengths - 1 - times, times)
    return np.asarray(rows[sources, np.arange(rows.shape[1])].swapaxes(0, axis))
