"""Softmax and its relatives."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, widen
from conformance.formats.formulas import log_probabilities
from conformance.formats.onnx.ops.reduction import count_along
from conformance.formats.onnx.registry import Call, reference


def axes_from(x: Array, axis: int) -> tuple[int, ...]:
    return tuple(range(np.lib.array_utils.normalize_axis_index(axis, x.ndim), x.ndim))


def _row_axes(call: Call, x: Array) -> tuple[int, ...]:
    """Before version 13 the input is seen as a matrix, whose rows run from `axis` to the end."""
    axes = axes_from(x, call.get("axis"))
    return axes[:1] if call.version >= 13 else axes


@reference("Softmax")
def softmax(call: Call, x: Array) -> Answer:
    axes = _row_axes(call, x)
    powers = np.exp(x - x.max(axes, keepdims=True, initial=-np.inf))
    return Answer(powers / powers.sum(axes, keepdims=True), count=max(count_along(x, axes), 1))


@reference("LogSoftmax")
def log_softmax(call: Call, x: Array) -> Answer:
    axes = _row_axes(call, x)
    y, count = log_probabilities(x, axes), count_along(x, axes)
    if count == 1:
        # The sum is the whole number 1, and no rounding of it can hide a wrong result.
        return Answer(y, terms=Terms(1 + 2 * np.abs(x), 1.0, 1, whole=True))
    return Answer(y, count=max(count, 1))


@reference("Hardmax")
def hardmax(call: Call, x: Array) -> Answer:
    wide, axes = widen(x), _row_axes(call, x)
    top = wide.max(axes, keepdims=True, initial=-np.inf)
    merged = (*x.shape[: axes[0]], count_along(x, axes), *x.shape[axes[-1] + 1 :])
    is_top = (wide == top).reshape(merged)
    is_first = is_top & (is_top.cumsum(axes[0]) == 1)
    return Answer(is_first.reshape(x.shape).astype(np.float64), undefined=np.isnan(top))
