"""Matrix products and contractions."""

from collections.abc import Callable, Sequence

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.formulas import all_whole, sizes_of
from conformance.formats.stages import may_overflow
from conformance.formats.tensorflow.ops.matrix_errors import adjoint
from conformance.formats.tensorflow.registry import Call, reference


def _sum_of_products(
    call: Call, contract: Callable[..., Array], operands: Sequence[Array], dtype: DType
) -> Answer:
    sizes = list(map(sizes_of, operands))
    size = contract(*sizes)
    if not dtype.inexact:
        y = contract(*(x.astype(np.int64) for x in operands)).astype(dtype.numpy)
        return Answer(y, undefined=may_overflow(call, size, dtype))
    is_plain = contract is np.matmul
    count = operands[0].shape[-1] if is_plain else contract(*map(np.ones_like, sizes))
    return Answer(contract(*operands), terms=Terms(size, size, count, all_whole(*operands)))


@reference("MatMul")
def matmul(call: Call, a: Array, b: Array) -> Answer:
    operands = a.T if call.get("transpose_a") else a, b.T if call.get("transpose_b") else b
    return _sum_of_products(call, np.matmul, operands, call.dtype())


@reference("BatchMatMul", "BatchMatMulV2", "BatchMatMulV3")
def batch_matmul(call: Call, x: Array, y: Array) -> Answer:
    operands = adjoint(x) if call.get("adj_x") else x, adjoint(y) if call.get("adj_y") else y
    return _sum_of_products(call, np.matmul, operands, DTYPES[call.get("Tout", call.dtype().name)])


@reference("Einsum")
def einsum(call: Call, *operands: Array) -> Answer:
    answer = _sum_of_products(call, call.kernel, operands, call.dtype())
    if answer.terms is None or len(operands) == 1:
        return answer
    # An operand is summed before it is multiplied, so a small factor may come too late.
    largest = call.kernel(*(np.maximum(np.abs(x), 1.0) for x in operands))
    return Answer(answer.value, terms=answer.terms, undefined=may_overflow(call, largest))
