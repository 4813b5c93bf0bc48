"""Sequences and optionals. An optional is its element, or None if it is empty."""

from typing import Any

import numpy as np

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


@reference("Identity", "Optional")
def identity(call: Call, value: Any) -> Any:
    return value


@reference("OptionalGetElement")
def optional_get_element(call: Call, value: Any) -> Any:
    if value is None:
        raise ValueError("the optional is empty")
    return value


@reference("OptionalHasElement")
def optional_has_element(call: Call, value: Any) -> Array:
    return np.array(value is not None)


@reference("SequenceConstruct", "SequenceEmpty")
def sequence_construct(call: Call, *tensors: Array) -> list[Array]:
    return list(tensors)


@reference("SequenceLength")
def sequence_length(call: Call, sequence: list[Array]) -> Array:
    return np.array(len(sequence), np.int64)


@reference("SequenceAt")
def sequence_at(call: Call, sequence: list[Array], position: Array) -> Array:
    return sequence[int(position.item())]


@reference("SequenceInsert")
def sequence_insert(
    call: Call, sequence: list[Array], tensor: Array, position: Array | None
) -> list[Array]:
    at = len(sequence) if position is None else position.item()
    if abs(at) > len(sequence):
        raise ValueError(f"there is no position {at} in a sequence of {len(sequence)}")
    return [*sequence[:at], tensor, *sequence[at:]]


@reference("SequenceErase")
def sequence_erase(call: Call, sequence: list[Array], position: Array | None) -> list[Array]:
    at = -1 if position is None else position.item()
    if not -len(sequence) <= at < len(sequence):
        raise ValueError(f"there is no position {at} in a sequence of {len(sequence)}")
    return [*sequence[:at], *sequence[at:][1:]]


@reference("ConcatFromSequence")
def concat_from_sequence(call: Call, sequence: list[Array]) -> Array:
    axis = call.get("axis")
    return np.stack(sequence, axis) if call.get("new_axis") else np.concatenate(sequence, axis)


@reference("SplitToSequence")
def split_to_sequence(call: Call, x: Array, split: Array | None) -> list[Array]:
    axis = call.get("axis")
    size = x.shape[axis]
    if split is not None and split.ndim:
        if split.sum() != size or (split < 0).any():
            raise ValueError(f"cannot split {size} into parts of {split.tolist()}")
        return np.split(x, split.cumsum()[:-1], axis)
    length = 1 if split is None else split.item()
    parts = np.split(x, range(length, size, length), axis) if size else []
    if split is None and not call.get("keepdims"):
        return [part.squeeze(axis) for part in parts]
    return parts
