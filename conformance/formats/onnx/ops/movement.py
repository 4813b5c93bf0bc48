"""Ops that move elements without changing them."""

import numpy as np

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


@reference("Gather")
def gather(call: Call, data: Array, indices: Array) -> Array:
    return np.asarray(np.take(data, indices, call.get("axis")), data.dtype)


@reference("Slice")
def slice_(call: Call, data: Array, *_: Array | None) -> Array:
    starts = call.get("starts")
    axes, steps = call.get("axes", range(len(starts))), call.get("steps", [1] * len(starts))
    index = [slice(None)] * data.ndim
    for axis, start, end, step in zip(axes, starts, call.get("ends"), steps, strict=True):
        # Going backward, ONNX clamps an early start to the first element, and Python to before it.
        index[axis] = slice(max(start, -data.shape[axis]), end, step)
    return data[(*index, ...)]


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
