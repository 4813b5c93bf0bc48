"""Matrix products and determinants."""

import math
from collections.abc import Iterable

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.formulas import all_whole, determinant_error
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.stages import at_least_float32, error_of, may_overflow, unbounded

_WORTH_PLANNING = 1 << 26
"""For the product of the operands' sizes. Below it, einsum's plain loops end sooner."""


@reference("MatMul")
def matmul(call: Call, a: Array, b: Array) -> Answer:
    return Answer(np.matmul(a, b), count=a.shape[-1])


@reference("Gemm")
def gemm(call: Call, a: Array, b: Array, c: Array | None) -> Answer:
    alpha, beta = call.get("alpha"), call.get("beta")
    a = a.swapaxes(-1, -2) if call.get("transA") and a.ndim > 1 else a
    b = b.T if call.get("transB") else b
    # Only from version 29 does a beta of zero hide a NaN in C.
    if c is None or (beta == 0 and call.version >= 29):
        c, beta = np.zeros((), a.dtype), 0.0
    product = a @ b
    if not call.get("broadcast", 1) and c.shape != product.shape:
        raise ValueError("C lacks the shape of the product, and broadcast is off")
    c = np.broadcast_to(c, product.shape)
    unscaled = np.abs(a, dtype=np.float64) @ np.abs(b, dtype=np.float64)
    size = abs(alpha) * unscaled + abs(beta) * np.abs(c, dtype=np.float64)
    undefined = may_overflow(call, np.maximum(size, unscaled))
    if call.dtype().inexact:
        terms = Terms(size, size, len(b) + 1, all_whole(alpha, beta, c, a, b))
        return Answer(alpha * product + beta * c, terms=terms, undefined=undefined)
    # The text does not say how integers are scaled by a fraction.
    undefined = undefined | (not all_whole(alpha, beta))
    first, second = np.array([alpha, beta], np.int64).astype(a.dtype)
    y = first * product + second * c
    if call.dtype().min == 0:
        undefined = undefined | (min(alpha, beta) < 0)
    return Answer(y, undefined=undefined)


@reference("GroupedMatMul")
def grouped_matmul(
    call: Call, x: Array, weights: Array, groups: Array, bias: Array | None
) -> Answer:
    weights = weights.swapaxes(1, 2) if call.get("transB") else weights
    y = np.empty((*groups.shape, weights.shape[2]))
    for group in np.unique(groups):
        if not 0 <= group < len(weights):
            raise ValueError(f"{group} is not one of {len(weights)} groups")
        rows, selections = np.nonzero(groups == group)
        y[rows, selections] = x[rows] @ weights[group] + (0.0 if bias is None else bias[group])
    return Answer(y, count=x.shape[1] + 1)


@reference("Einsum")
def einsum(call: Call, *operands: Array) -> Answer:
    equation = call.get("equation").replace(" ", "")
    is_large = math.prod(operand.size for operand in operands) > _WORTH_PLANNING

    def contract(arrays: Iterable[Array]) -> Array:
        return np.asarray(np.einsum(equation, *arrays, optimize=is_large and call.dtype().inexact))

    y = contract(operands)
    if not call.dtype().inexact:
        return Answer(y)
    sizes = [np.abs(operand) for operand in operands]
    size, count = contract(sizes), contract(map(np.ones_like, sizes))
    # Operands are combined in any order, so a small factor may come too late to stop overflow.
    largest = contract(np.maximum(part, 1.0) for part in sizes) if len(sizes) > 1 else size
    terms = Terms(size, size, count, all_whole(*operands))
    return Answer(y, terms=terms, undefined=may_overflow(call, largest))


@reference("Det")
def determinant(call: Call, x: Array) -> Answer:
    dtype, order = call.dtype(), x.shape[-1]
    working = dtype if call.arithmetic.sums_narrowly(dtype) else at_least_float32(dtype)
    extreme = may_overflow(call, np.abs(x)).any((-2, -1))
    x = np.where(np.expand_dims(extreme, (-2, -1)), 0.0, x)
    y, singular = np.linalg.det(x), np.linalg.svd(x, compute_uv=False)
    shift = error_of(call, working, Terms(0.0, singular[..., :1], 4 * order))
    error, overflows = determinant_error(call, working, x, singular, shift)
    # The pivots may be multiplied as a sum of logarithms.
    logarithms = np.abs(y) * np.abs(np.log(singular + shift)).sum(-1)
    error = error + error_of(call, working, Terms(logarithms))
    error = error + error_of(call, dtype, Terms(np.abs(y)))
    return Answer(y, error=unbounded(error, extreme | overflows))
