"""Arithmetic on each element."""

from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference

_BINARY = {"Add": np.add, "Sub": np.subtract, "Mul": np.multiply}


def aligned(call: Call, a: Array, b: Array) -> Array:
    """B, shaped for NumPy's broadcasting. Before opset 7 it lines up with A from `axis` on."""
    if "broadcast" not in call.attributes:
        return b
    if not call.get("broadcast") and a.shape != b.shape:
        raise ValueError("the shapes differ, and broadcast is off")
    axis = call.get("axis")
    if axis is None or b.size == 1:
        return b
    return b.reshape(b.shape + (1,) * (a.ndim - axis - b.ndim))


@reference(*_BINARY)
def binary(call: Call, a: Array, b: Array) -> Any:
    return _BINARY[call.op](a, aligned(call, a, b))


@reference("Relu")
def relu(call: Call, x: Array) -> Any:
    # It is defined as max(0, x), and the maximum of a NaN is not.
    return Answer(np.maximum(x, np.zeros((), x.dtype)), undefined=x != x)


@reference("Exp")
def exp(call: Call, x: Array) -> Any:
    return np.exp(x)
