"""Log-probabilities and losses."""

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats import formulas
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.registry import Call, reference


def log_probabilities(logits: Array) -> tuple[Array, Terms]:
    """Along the last axis, with the terms of the `log_softmax` error model."""
    logs = formulas.log_probabilities(logits, -1)
    magnitude = 1 + np.abs(logits) + np.abs(logits - logs) + np.abs(logs)
    classes = logits.shape[-1]
    # With one class the sum is the whole number 1, and no rounding of it can hide a wrong result.
    return logs, Terms(magnitude, 1.0, classes, whole=classes == 1)


@reference("LogSoftmax")
def log_softmax(call: Call, logits: Array) -> Answer:
    logs, terms = log_probabilities(logits)
    return Answer(logs, terms=terms)


def _backprop(logs: Array, terms: Terms, labels: Array) -> Answer:
    softmax = np.exp(logs)
    magnitude = np.where(softmax == 0, 0, softmax * terms.magnitude) + labels
    return Answer(softmax - labels, terms=replace(terms, magnitude=magnitude, accumulated=softmax))


@reference("SoftmaxCrossEntropyWithLogits")
def cross_entropy(call: Call, logits: Array, labels: Array) -> tuple[Answer, Answer]:
    logs, terms = log_probabilities(logits)
    loss = -(labels * logs).sum(-1)
    summed = replace(terms, magnitude=(labels * terms.magnitude).sum(-1), accumulated=1 + loss)
    # A logarithm that overflows spoils the sum even where its label is zero.
    undefined = may_overflow(call, np.abs(logs).max(-1))
    return Answer(loss, terms=summed, undefined=undefined), _backprop(logs, terms, labels)


@reference("SparseSoftmaxCrossEntropyWithLogits")
def sparse_cross_entropy(call: Call, logits: Array, labels: Array) -> tuple[Answer, Answer]:
    logs, terms = log_probabilities(logits)
    chosen = labels[:, None] == np.arange(logits.shape[1])
    loss = Answer(
        -logs[chosen], terms=replace(terms, magnitude=np.asarray(terms.magnitude)[chosen])
    )
    return loss, _backprop(logs, terms, chosen)


@reference("L2Loss")
def l2_loss(call: Call, x: Array) -> Answer:
    total = np.square(x).sum()
    # The sum may be halved last, so it is the whole of it that has to fit, or to be exact.
    terms = Terms(total, total / 2, x.size, whole=formulas.all_whole(x))
    return Answer(total / 2, terms=terms)
