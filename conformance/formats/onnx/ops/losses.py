"""Losses over class labels."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import log_probabilities
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.stages import error_of, unbounded


def _loss(call: Call, logs: Array, errors: Array, labels: Array, weights: Array | None) -> Answer:
    """The reduced loss, from log-probabilities that may each be off by their `errors`."""
    dtype, reduction = call.dtype(), call.get("reduction")
    counted = labels != call.get("ignore_index")
    classes = np.where(counted, labels, 0)
    if ((classes < 0) | (classes >= logs.shape[1])).any():
        raise ValueError(f"a label is not one of {logs.shape[1]} classes")

    def at_labels(array: Array) -> Array:
        return np.where(counted, np.take_along_axis(array, classes[:, None], 1)[:, 0], 0.0)

    applied = np.where(counted, 1.0 if weights is None else weights[classes], 0.0)
    losses, inherited = -at_labels(logs) * applied, at_labels(errors) * np.abs(applied)
    if reduction == "none":
        return Answer(losses, error=inherited + error_of(call, dtype, Terms(np.abs(losses))))

    def sum_error(addends: Array) -> Array:
        size = np.abs(addends).sum()
        return error_of(call, dtype, Terms(size, size, int(np.count_nonzero(addends))))

    total, error = losses.sum(), inherited.sum() + sum_error(losses)
    if reduction == "sum":
        return Answer(total, error=error)
    # Ignored labels are not among the "applied weights", as the op's function spells out.
    divisor = applied.sum()
    mean, drift = total / divisor, sum_error(applied) / np.abs(divisor)
    error = (error / np.abs(divisor) + np.abs(mean) * drift) / (1 - drift)
    return Answer(mean, error=unbounded(error, ~(drift < 0.5)))


@reference("NegativeLogLikelihoodLoss")
def negative_log_likelihood(call: Call, x: Array, target: Array, weight: Array | None) -> Answer:
    return _loss(call, x, np.zeros_like(x), target, weight)


@reference("SoftmaxCrossEntropyLoss")
def softmax_cross_entropy(
    call: Call, scores: Array, labels: Array, weights: Array | None
) -> tuple[Answer, Answer]:
    logs = log_probabilities(scores, (1,))
    magnitude = 1 + np.abs(scores) + np.abs(scores - logs) + np.abs(logs)
    terms = Terms(magnitude, 1.0, scores.shape[1])
    loss = _loss(call, logs, error_of(call, call.dtype(), terms), labels, weights)
    return loss, Answer(logs, terms=terms)
