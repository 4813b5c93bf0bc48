"""Matrix products."""

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


@reference("MatMul")
def matmul(call: Call, a: Array, b: Array) -> Answer:
    return Answer(np.matmul(a, b), count=a.shape[-1])
