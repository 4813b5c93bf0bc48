"""Comparisons, selection, and operations on truth values and bits."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.ops.elementwise import aligned
from conformance.formats.onnx.registry import Call, reference

_UNARY: dict[str, Callable[[Array], Array]] = {
    "Not": np.logical_not,
    "BitwiseNot": np.invert,
    "IsNaN": np.isnan,
}
_BINARY: dict[str, Callable[[Array, Array], Array]] = {
    "And": np.logical_and,
    "Or": np.logical_or,
    "Xor": np.logical_xor,
    "BitwiseAnd": np.bitwise_and,
    "BitwiseOr": np.bitwise_or,
    "BitwiseXor": np.bitwise_xor,
    "Equal": np.equal,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
}


@reference(*_UNARY)
def unary(call: Call, x: Array) -> Array:
    return _UNARY[call.op](x)


@reference(*_BINARY)
def binary(call: Call, a: Array, b: Array) -> Array:
    return _BINARY[call.op](a, aligned(call, a, b))


@reference("IsInf")
def is_inf(call: Call, x: Array) -> Any:
    wide = x.astype(np.float64, copy=False)
    positive, negative = bool(call.get("detect_positive")), bool(call.get("detect_negative"))
    return (positive & (wide == np.inf)) | (negative & (wide == -np.inf))


@reference("Where")
def where(call: Call, condition: Array, x: Array, y: Array) -> Array:
    return np.where(condition, x, y)


@reference("BitShift")
def bit_shift(call: Call, x: Array, amount: Array) -> Answer:
    direction, width = call.get("direction"), call.dtype().bits
    if direction not in ("LEFT", "RIGHT"):
        raise ValueError(f"{direction!r} is no direction")
    outside = (amount < 0) | (amount >= width)
    steps = np.where(outside, 0, amount)
    if direction == "LEFT":
        y = np.where(outside, 0, x << steps)
        lost = (y >> steps) != x
    else:
        y = np.where(outside, -(x < 0).astype(x.dtype), x >> steps)
        lost = False
    # Version 11 speaks neither of long shifts nor of bits that leave at the top.
    return Answer(y, undefined=outside | lost if call.version < 28 else None)
