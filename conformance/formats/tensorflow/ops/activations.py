"""Activation functions."""

from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.elementary import logistic
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.ops.unary import by_modulus, conditioned
from conformance.formats.tensorflow.registry import Call, reference

# From the paper that Selu's documentation refers to.
_SELU_SCALE, _SELU_ALPHA = 1.0507009873554805, 1.6732632423543772


@reference("Relu", "Relu6")
def rectified(call: Call, x: Array) -> Answer:
    y = np.maximum(x, np.zeros((), x.dtype))
    if call.op == "Relu6":
        y = np.minimum(y, np.asarray(6, x.dtype))
    return Answer(y, undefined=x != x)


@reference("LeakyRelu")
def leaky_relu(call: Call, x: Array) -> Answer:
    alpha = call.get("alpha")
    y = np.maximum(x, alpha * x)
    # Above 1 the op's maximum is not the "slope at x < 0" of tf.nn.leaky_relu.
    return Answer(y, undefined=np.isnan(y) | (alpha > 1))


@reference("Elu", "Selu")
def exponential_linear(call: Call, x: Array) -> Answer:
    scale, alpha = (_SELU_SCALE, _SELU_ALPHA) if call.op == "Selu" else (1.0, 1.0)
    y = scale * np.where(x < 0, alpha * np.expm1(x), x)
    # As written, exp(x) - 1 cancels near zero.
    return Answer(y, terms=Terms(np.where(x < 0, scale * alpha, y)))


@reference("Sigmoid")
def sigmoid(call: Call, x: Array) -> Any:
    y = logistic(x)
    if not np.iscomplexobj(x):
        return y
    # The formula has no complex value once its exponential overflows.
    overflows = may_overflow(call, np.exp(-x.real))
    return by_modulus(call, x, y, np.maximum(conditioned(logistic, x, y), 1), overflows)


@reference("Softplus")
def softplus(call: Call, x: Array) -> Any:
    return np.logaddexp(x, 0)


@reference("Softsign")
def softsign(call: Call, x: Array) -> Answer:
    # At an infinity the formula gives NaN, and its limit is as good an answer.
    return Answer(x / (np.abs(x) + 1), undefined=np.isinf(x))
