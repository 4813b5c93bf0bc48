"""Activation functions, each with the size that its rounding errors scale with."""

import math
from typing import Any

import numpy as np

from conformance.accuracy.bounds import underflow
from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.elementary import error_function, logistic
from conformance.formats.onnx.registry import Call, reference

_GELU_CONSTANTS = (2 / math.pi, 0.044715)


def _activated(x: Array, y: Array, magnitude: Array | None = None) -> Answer:
    """A formula that meets infinity times zero gives NaN, where its limit is as good an answer."""
    terms = None if magnitude is None else Terms(magnitude)
    return Answer(y, terms=terms, undefined=np.isnan(y) & np.isinf(x))


def _as_single(constant: float) -> float:
    return float(np.float32(constant))


def _room_for(call: Call, difference: Array) -> Any:
    """The magnitude whose bound covers this: function bodies round their constants to float32."""
    return np.where(np.isfinite(difference), np.abs(difference), 0) / (8 * call.dtype().epsilon)


def _exceeds(call: Call, x: Array, threshold: float) -> tuple[Array, Array]:
    """Whether x is above it, and where rounding it to x's type, as the body does, changes that."""
    wide = x.astype(np.float64, copy=False)
    above = wide > threshold
    if not call.dtype().inexact:
        return above, np.zeros((), bool)
    return above, above != (wide > float(np.asarray(threshold).astype(call.dtype().numpy)))


def _softplus(x: Array) -> Any:
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))


@reference("Relu")
def relu(call: Call, x: Array) -> Answer:
    # It is defined as max(0, x), and the maximum of a NaN is not.
    return Answer(np.maximum(x, np.zeros((), x.dtype)), undefined=x != x)


@reference("LeakyRelu")
def leaky_relu(call: Call, x: Array) -> Answer:
    return _activated(x, np.where(x < 0, call.get("alpha") * x, x))


@reference("PRelu")
def parametric_relu(call: Call, x: Array, slope: Array) -> Any:
    if call.version < 7 and slope.shape == x.shape[1:2] and x.ndim > 2:
        slope = slope.reshape(slope.shape + (1,) * (x.ndim - 2))  # one for each channel
    y = np.where(x < 0, np.broadcast_to(slope, x.shape) * x, x)
    return _activated(x, y) if call.dtype().inexact else y


@reference("ThresholdedRelu")
def thresholded_relu(call: Call, x: Array) -> Answer:
    above, unsure = _exceeds(call, x, call.get("alpha"))
    return Answer(np.where(above, x, np.zeros((), x.dtype)), undefined=unsure)


@reference("Shrink")
def shrink(call: Call, x: Array) -> Answer:
    bias, inexact = call.get("bias"), call.dtype().inexact
    above, unsure_above = _exceeds(call, x, call.get("lambd"))
    below, unsure_below = _exceeds(call, -x.astype(np.float64), call.get("lambd"))
    step = bias if inexact else np.asarray(int(bias)).astype(x.dtype)
    y = np.where(below, x + step, np.where(above, x - step, 0))
    if not inexact:
        # Nothing says how a fraction is rounded.
        return Answer(y, undefined=None if bias == int(bias) else below | above)
    magnitude = np.where(below | above, np.abs(x) + abs(bias), 0)
    return Answer(y, terms=Terms(magnitude), undefined=unsure_above | unsure_below)


@reference("Elu", "Selu")
def exponential_linear(call: Call, x: Array) -> Answer:
    alpha, gamma = call.get("alpha"), call.get("gamma", 1.0)
    y = gamma * np.where(x < 0, alpha * np.expm1(x), x)
    # As written, exp(x) - 1 cancels near zero.
    return _activated(x, y, np.where(x < 0, abs(gamma * alpha), np.abs(y)))


@reference("Celu")
def celu(call: Call, x: Array) -> Answer:
    alpha = call.get("alpha")
    y = np.where(x < 0, alpha * np.expm1(x / alpha), x)
    # With a negative alpha the formula and the function body disagree below zero.
    undefined = np.isnan(x) | ((x < 0) & (alpha < 0))
    return Answer(y, terms=Terms(np.where(x < 0, abs(alpha), y)), undefined=undefined)


@reference("Sigmoid")
def sigmoid(call: Call, x: Array) -> Any:
    return logistic(x)


@reference("Softplus")
def softplus(call: Call, x: Array) -> Answer:
    # Before opset 29 the function body itself overflows, in exp(x).
    overflows = np.isfinite(x) & (x >= math.log(call.dtype().max))
    return Answer(_softplus(x), undefined=overflows)


@reference("Softsign")
def softsign(call: Call, x: Array) -> Answer:
    return _activated(x, x / (1 + np.abs(x)))


@reference("Mish")
def mish(call: Call, x: Array) -> Answer:
    return _activated(x, x * np.tanh(_softplus(x)))


def _ramp(x: Array, alpha: float, beta: float) -> tuple[Array, Array]:
    """alpha x + beta held between 0 and 1, and its magnitude. Far outside, errors are cut off."""
    line = alpha * x + beta
    y, size = np.clip(line, 0, 1), np.abs(alpha * x) + abs(beta)
    return y, np.where(np.abs(line - y) >= size / 8, y, size)


@reference("HardSigmoid")
def hard_sigmoid(call: Call, x: Array) -> Answer:
    y, magnitude = _ramp(x, call.get("alpha"), call.get("beta"))
    return Answer(y, terms=Terms(magnitude), undefined=np.isnan(y))


@reference("HardSwish")
def hard_swish(call: Call, x: Array) -> Answer:
    gate, magnitude = _ramp(x, 1 / 6, 0.5)
    magnitude = magnitude + _room_for(call, _ramp(x, _as_single(1 / 6), 0.5)[0] - gate)
    return _activated(x, x * gate, np.abs(x) * magnitude)


def _swish(call: Call, x: Array) -> tuple[Array, Array]:
    return x * logistic(call.get("alpha") * x), np.abs(x)


def _gelu(call: Call, x: Array) -> tuple[Array, Array]:
    def by_tanh(two_over_pi: float, cubic: float) -> Any:
        return x / 2 * (1 + np.tanh(math.sqrt(two_over_pi) * (x + cubic * x * x * x)))

    approximate = call.get("approximate")
    if approximate == "none":
        return x / 2 * (1 + error_function(np.asarray(x / math.sqrt(2)))), np.abs(x)
    if approximate != "tanh":
        raise ValueError(f"{approximate!r} is no approximation of Gelu")
    y = by_tanh(*_GELU_CONSTANTS)
    return y, np.abs(x) + _room_for(call, by_tanh(*map(_as_single, _GELU_CONSTANTS)) - y)


_GATES = {"Swish": _swish, "SwiGLU": _swish, "Gelu": _gelu, "GeGLU": _gelu}


@reference("Swish", "Gelu")
def self_gated(call: Call, x: Array) -> Answer:
    return _activated(x, *_GATES[call.op](call, x))


@reference("SwiGLU", "GeGLU")
def gated_linear(call: Call, a: Array, b: Array) -> Answer:
    if a.shape != b.shape:
        raise ValueError("A and B differ in shape")
    dtype = call.dtype()
    gate, size = _GATES[call.op](call, a)
    # The gate may underflow before B scales it up.
    size = size + underflow(dtype) / dtype.epsilon
    magnitude = size * np.abs(b)
    # A gate within its error of zero may have either sign, which decides an infinite product.
    unsure = (np.abs(gate) < 16 * dtype.epsilon * size) & (magnitude >= dtype.max)
    undefined = unsure | (np.isnan(gate) & np.isinf(a))
    return Answer(gate * b, terms=Terms(magnitude), undefined=undefined)
