"""Evenly spaced numbers."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import progression
from conformance.formats.tensorflow.registry import Call, reference


@reference("Range")
def range_(call: Call, start: Array, limit: Array, delta: Array) -> Answer:
    first, step = start.item(), delta.item()
    if not call.dtype().inexact:
        return Answer(np.array(range(first, limit.item(), step), start.dtype), undefined=False)
    # It "extends by increments".
    return progression(first, step, call.kernel(start, limit, delta).size)


@reference("LinSpace")
def lin_space(call: Call, start: Array, stop: Array, num: Array) -> Answer:
    y = np.linspace(start.item(), stop.item(), num.item())
    # The step may be subnormal, and what it loses there is multiplied.
    size = np.abs(start) + np.abs(y - start) + np.arange(y.size) * call.dtype().smallest_normal
    size[[0, -1]] = 0  # both ends are promised exactly
    return Answer(y, terms=Terms(size))
