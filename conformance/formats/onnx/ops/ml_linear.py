"""Linear models and support vector machines."""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, dtype_of
from conformance.formats.onnx.ops.ml_scores import (
    FLOAT32,
    Scores,
    any_of,
    class_labels,
    may_be_top,
    rounding_error,
    top_class,
    transformed,
    weighted_sums,
)
from conformance.formats.onnx.registry import Call, reference


def _linear_scores(call: Call, x: Array) -> Scores:
    weights = np.reshape(call.get("coefficients"), (-1, x.shape[-1]))
    return weighted_sums(call, np.atleast_2d(x), weights, np.array(call.get("intercepts", 0.0)))


@reference("LinearRegressor")
def linear_regressor(call: Call, x: Array) -> Answer:
    if len(call.get("coefficients")) != call.get("targets") * x.shape[-1]:
        raise ValueError("each target needs a coefficient for each feature")
    return transformed(call, _linear_scores(call, x), call.get("post_transform")).answer()


@reference("LinearClassifier")
def linear_classifier(call: Call, x: Array) -> tuple[Answer, Answer]:
    labels, scores = class_labels(call), _linear_scores(call, x)
    if scores.value.shape[1] == 1 and len(labels) == 2:
        # Shape inference makes two columns of one score, but nothing says how.
        scores = Scores(scores.value * [-1, 1], np.tile(scores.error, 2)).unless(True)
    scores = transformed(call, scores, call.get("post_transform"))
    return top_class(labels, scores), scores.answer()


# The specification gives the attributes of an SVM little more than their names. These are LIBSVM's,
# and are read as it lays them out. But LIBSVM subtracts `rho` where exporters mean it to be added,
# so either sign is right.


def _kernels(call: Call, x: Array, count: int) -> Scores:
    """Of each row of x with each support vector."""
    x = np.atleast_2d(x).astype(np.float64)
    vectors = np.reshape(call.get("support_vectors", []), (count, x.shape[1]))
    gamma, constant, degree = call.get("kernel_params") or (0, 0, 0)
    kind = call.get("kernel_type")
    if kind == "LINEAR":
        return weighted_sums(call, x, vectors)
    if kind == "RBF":
        # A runtime may expand the square of the distance, and lose digits by it.
        squares = np.square(x).sum(1, keepdims=True) + np.square(vectors).sum(1)
        size = squares + 2 * np.abs(x) @ np.abs(vectors).T
        error = rounding_error(call, Terms(size, size, x.shape[1] + 2))
        inner = Scores(-gamma * (squares - 2 * x @ vectors.T), abs(gamma) * error)
        low, value, high = np.exp([inner.low, inner.value, inner.high])
        terms = Terms(high * (1 + np.abs(inner.value)))
    else:
        products = weighted_sums(call, x, vectors)
        error = rounding_error(call, Terms(np.abs(gamma * products.value) + abs(constant)))
        inner = Scores(gamma * products.value + constant, abs(gamma) * products.error + error)
        ends = np.stack([inner.low, inner.value, inner.high])
        low, value, high = {"POLY": ends**degree, "SIGMOID": np.tanh(ends)}[kind]
        terms = Terms(degree * np.abs(value) if kind == "POLY" else np.ones_like(value))
    error = np.maximum(np.abs(high - value), np.abs(value - low)) + rounding_error(call, terms)
    return Scores(value, error).unless(inner.undefined)


def _decisions(call: Call, kernels: Scores, weights: Array, rho: Array | float) -> Scores:
    sums = weighted_sums(call, kernels.value, weights, rho)
    return Scores(sums.value, sums.error + kernels.error @ np.abs(weights).T)


@reference("SVMRegressor")
def svm_regressor(call: Call, x: Array) -> Answer:
    if not call.get("n_supports"):
        return Answer(np.zeros((len(np.atleast_2d(x)), 1)), FLOAT32, undefined=True)
    kernels = _kernels(call, x, call.get("n_supports"))
    weights = np.array([call.get("coefficients")])
    (rho,) = call.get("rho", [0.0])
    readings = [_decisions(call, kernels, weights, r) for r in dict.fromkeys([rho, -rho])]
    if call.get("one_class"):
        # The "score" of an anomaly may be the decision's value or its sign.
        readings = [*map(_sign, readings), *readings]
    return any_of([transformed(call, scores, call.get("post_transform")) for scores in readings])


def _sign(scores: Scores) -> Scores:
    signs = Scores(np.sign(scores.value), np.zeros_like(scores.value))
    return signs.unless(~(np.abs(scores.value) > scores.error))


def _votes(call: Call, x: Array, classes: int) -> Scores:
    """How many of its duels with the others each class wins."""
    owners = np.repeat(np.arange(classes), call.get("vectors_per_class"))
    coefficients = np.reshape(call.get("coefficients"), (classes - 1, len(owners)))
    first, second = np.array(list(itertools.combinations(range(classes), 2))).T
    weights = np.where(owners == first[:, None], coefficients[second - 1], 0.0)
    weights += np.where(owners == second[:, None], coefficients[first], 0.0)
    kernels, rho = _kernels(call, x, len(owners)), np.array(call.get("rho", 0.0))
    added, taken = (_sign(_decisions(call, kernels, weights, r)) for r in (rho, -rho))
    is_open = added.undefined | taken.undefined | (added.value != taken.value)
    sides = np.eye(classes)[first] - np.eye(classes)[second]
    lead = np.where(is_open, 0.0, added.value) @ sides
    return Scores((classes - 1 + lead) / 2, is_open @ np.abs(sides) / 2)


@reference("SVMClassifier")
def svm_classifier(call: Call, x: Array) -> tuple[Answer, Answer]:
    """How duels become one score for each class is not said, so only their range is judged."""
    labels, transform = class_labels(call), call.get("post_transform")
    if any(call.get("vectors_per_class", [])):
        votes = _votes(call, x, len(labels))
    else:
        ones = np.ones((len(np.atleast_2d(x)), len(labels)))
        votes = Scores(ones, ones).unless(True)
    shares = (votes.value + 1) / (votes.value + 1).sum(1, keepdims=True)
    scores = transformed(call, Scores(shares, np.zeros_like(shares)), transform).value
    estimates = bool(call.get("prob_a"))
    adds_up = transform == "SOFTMAX" or (estimates and transform in ("NONE", "SOFTMAX_ZERO"))
    known = ~votes.undefined.any(1) & (votes.error == 0).all(1)
    slack = rounding_error(call, Terms(1.0, 1.0, len(labels) ** 2))

    def are_probabilities(actual: Array, _: Mapping[str, Any]) -> str | None:
        rows = actual[known].astype(np.float64)
        if not ((rows >= -slack) & (rows <= 1 + slack)).all():
            return "the scores are not all between 0 and 1"
        if adds_up and (np.abs(rows.sum(1) - 1) > slack).any():
            return "the probabilities of an example do not add up to 1"
        return None

    def wins_or_is_likeliest(actual: Array, outputs: Mapping[str, Any]) -> str | None:
        likeliest = np.asarray(outputs.get(call.output_names[1], np.zeros_like(scores)))
        allowed = may_be_top(votes) | ~(likeliest < likeliest.max(1, keepdims=True))
        wrong = np.flatnonzero(~(allowed & (actual[:, None] == labels)).any(1))
        return f"example {wrong[0]} is not of class {actual[wrong[0]]!r}" if wrong.size else None

    label = top_class(labels, votes)
    if estimates:
        label = Answer(label.value, dtype_of(labels), verify=wins_or_is_likeliest)
    if adds_up or transform == "LOGISTIC":
        return label, Answer(scores, FLOAT32, verify=are_probabilities, undefined=~known[:, None])
    return label, Answer(scores, FLOAT32, undefined=True)
