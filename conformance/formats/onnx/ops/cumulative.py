"""Running sums and products along an axis."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import product, running
from conformance.formats.onnx.ops.reduction import finite_size
from conformance.formats.onnx.registry import Call, reference


def _running(call: Call, operation: np.ufunc, x: Array) -> Array:
    return running(call, operation, x, call.get("axis"), operation.identity)


def _counts(call: Call, x: Array) -> Array:
    return _running(call, np.add, np.ones(x.shape))


@reference("CumSum")
def cum_sum(call: Call, x: Array, _axis: Array) -> Answer:
    return Answer(_running(call, np.add, x), count=_counts(call, x))


@reference("CumProd")
def cum_prod(call: Call, x: Array, _axis: Array) -> Answer:
    return product(call, x, lambda factors: _running(call, np.multiply, factors), _counts(call, x))


@reference("LogCumSumExp")
def log_cum_sum_exp(call: Call, x: Array) -> Answer:
    y = _running(call, np.logaddexp, x)
    # The running value may be kept as a logarithm, which each step then rounds at its own size.
    size = 1 + finite_size(y)
    largest = finite_size(_running(call, np.maximum, x))
    return Answer(y, terms=Terms(size + largest, size, _counts(call, x)))
