"""Reductions and selections along axes."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array, widen
from conformance.formats.onnx.registry import Call, reference


def reduced_axes(call: Call, x: Array) -> tuple[int, ...]:
    axes = call.get("axes")
    return tuple(axes or (() if call.get("noop_with_empty_axes") else range(x.ndim)))


@reference("ReduceSum")
def reduce_sum(call: Call, x: Array, _axes: Array | None) -> Answer:
    axes = reduced_axes(call, x)
    total = x.sum(axes, x.dtype, keepdims=bool(call.get("keepdims")))
    return Answer(total, count=math.prod(x.shape[axis] for axis in axes))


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
