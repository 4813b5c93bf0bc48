"""Softmax and the normalizations."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.accuracy.models import running_statistics, standardized
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


def softmax_axes(call: Call, x: Array) -> tuple[int, ...]:
    """Before version 13 the input is seen as a matrix, whose rows run from `axis` to the end."""
    axis = np.lib.array_utils.normalize_axis_index(call.get("axis"), x.ndim)
    return (axis,) if call.version >= 13 else tuple(range(axis, x.ndim))


@reference("Softmax")
def softmax(call: Call, x: Array) -> Answer:
    axes = softmax_axes(call, x)
    powers = np.exp(x - x.max(axes, keepdims=True, initial=-np.inf))
    total = powers.sum(axes, keepdims=True)
    return Answer(powers / total, count=max(x.size // max(total.size, 1), 1))


@reference("BatchNormalization")
def batch_normalization(
    call: Call, x: Array, scale: Array, bias: Array, mean: Array, variance: Array
) -> Array | tuple[Answer, ...]:
    def per_channel(parameter: Array) -> Array:
        if parameter.shape not in (x.shape[1:2] or (1,), x.shape[1:]):
            raise ValueError(f"a parameter of shape {parameter.shape} does not fit {x.shape}")
        return parameter.reshape(parameter.shape + (1,) * (x.ndim - 1 - parameter.ndim))

    epsilon = call.get("epsilon")
    scale, bias = per_channel(scale), per_channel(bias)
    if not call.get("training_mode", len(call.output_names) > 1):
        deviation = np.sqrt(per_channel(variance) + epsilon)
        return np.asarray((x - per_channel(mean)) / deviation * scale + bias)
    axes = (0, *range(2, x.ndim)) if call.get("spatial", 1) else (0,)
    deviation = np.sqrt(x.var(axes, keepdims=True) + epsilon)
    y = (x - x.mean(axes, keepdims=True)) / deviation * scale + bias
    momentum = call.get("momentum")
    running = [
        Answer(old * momentum + new.reshape(old.shape) * (1 - momentum), terms=terms)
        for old, new, terms in zip(
            (mean, variance),
            (x.mean(axes), x.var(axes)),
            running_statistics(x, axes, mean, variance),
        )
    ]
    # Before version 14 the text does not define the statistics that are returned.
    unspecified = [Answer(mean, terms=Terms(0.0), undefined=True)] * 4
    answer = Answer(y, terms=standardized(x, axes, scale, bias, epsilon))
    return answer, *(running if call.version >= 14 else unspecified)
