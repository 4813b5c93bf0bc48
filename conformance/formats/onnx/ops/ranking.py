"""Ops that find the greatest or least elements along an axis."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array, widen
from conformance.formats.onnx.registry import Call, reference


@reference("ArgMax", "ArgMin")
def arg_extreme(call: Call, x: Array) -> Answer:
    wide, axis, keepdims = widen(x), call.get("axis"), bool(call.get("keepdims"))
    first: Any = np.argmax if call.op == "ArgMax" else np.argmin
    if call.get("select_last_index"):
        index = x.shape[axis] - 1 - first(np.flip(wide, axis), axis, keepdims=keepdims)
    else:
        index = first(wide, axis, keepdims=keepdims)
    return Answer(index, undefined=(wide != wide).any(axis, keepdims=keepdims))


@reference("TopK")
def top_k(call: Call, x: Array, k_input: Array | None) -> tuple[Answer, Answer]:
    k, axis = call.get("k") if k_input is None else k_input.item(), call.get("axis")
    if not 0 <= k <= x.shape[axis]:
        raise ValueError(f"cannot take {k} of {x.shape[axis]} elements")
    wide = widen(x)
    # Inverting the bits reverses the order of integers, with no overflow.
    keys = (-wide if wide.dtype.kind == "f" else ~wide) if call.get("largest", 1) else wide
    indices = np.take(np.argsort(keys, axis, stable=True), range(k), axis)
    values = np.take_along_axis(x, indices, axis)
    undefined = (wide != wide).any(axis, keepdims=True)
    if call.get("sorted", 1):
        return Answer(values, undefined=undefined), Answer(indices, undefined=undefined)

    def same_indices(actual: Array, _: Mapping[str, Any]) -> str | None:
        wrong = (np.sort(actual, axis) != np.sort(indices, axis)) & ~undefined
        return f"in any order, {wrong.sum()} indices are not the top {k}" if wrong.any() else None

    def values_at_indices(actual: Array, outputs: Mapping[str, Any]) -> str | None:
        named = outputs.get(call.output_names[1])
        if named is None:
            got, wanted = np.sort(widen(actual), axis), np.sort(widen(values), axis)
        else:
            got, wanted = widen(actual), np.take_along_axis(wide, named % x.shape[axis], axis)
        wrong = (got != wanted) & ~undefined
        return f"{wrong.sum()} values are not those of their indices" if wrong.any() else None

    return (
        Answer(values, undefined=undefined, verify=values_at_indices),
        Answer(indices, undefined=undefined, verify=same_indices),
    )
