"""Solvers and other matrix functions with one right result. Bounds follow the condition number."""

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array
from conformance.formats.formulas import determinant_error
from conformance.formats.stages import lost_near_zero, may_overflow, unbounded
from conformance.formats.tensorflow.ops.matrix_errors import (
    DIRECT,
    ITERATIVE,
    adjoint,
    extremes,
    from_lower_triangle,
    per_matrix,
    replaced,
    singular_values,
    stable_error,
    tamed,
)
from conformance.formats.tensorflow.registry import Call, reference

_EPSILON = DTYPES["float64"].epsilon


def _column_norms(matrices: Array) -> Array:
    return np.asarray(np.hypot.reduce(np.abs(matrices), -2, keepdims=True, initial=0))


def _solved(call: Call, matrix: Array, rhs: Array, roundings: int = DIRECT) -> Answer:
    """A stable solver is exact for a nearby matrix."""
    matrix, wild = tamed(call, adjoint(matrix) if call.get("adjoint") else matrix)
    order = matrix.shape[-1]
    greatest, least = extremes(singular_values(matrix))
    singular = least <= order * _EPSILON * greatest
    x = np.linalg.solve(replaced(matrix, singular), rhs)
    size = _column_norms(x)
    flushed = order * lost_near_zero(call, call.dtype()) * (1 + greatest) / least
    error = stable_error(call, greatest / least * size, roundings * order) + flushed
    return Answer(x, error=unbounded(error, wild | singular | may_overflow(call, greatest * size)))


def _from_bands(bands: Array, top: int) -> Array:
    """Row r of `bands` is the diagonal `top - r`, with each element at the number of its row."""
    count, order = bands.shape[-2:]
    row, column = np.indices((order, order))
    band = top - (column - row)
    return np.where((band >= 0) & (band < count), bands[..., band.clip(0, count - 1), row], 0)


@reference("MatrixSolve")
def solve(call: Call, matrix: Array, rhs: Array) -> Answer:
    return _solved(call, matrix, rhs)


@reference("MatrixInverse")
def inverse(call: Call, matrix: Array) -> Answer:
    identity = np.eye(matrix.shape[-1])
    answer = _solved(call, matrix, identity)
    assert answer.error is not None
    # Solved by rows, an element is as exact as its row, and not as its column.
    worst = answer.error.max(-1, keepdims=True, initial=0)
    return Answer(answer.value, error=worst)


@reference("MatrixTriangularSolve")
def triangular_solve(call: Call, matrix: Array, rhs: Array) -> Answer:
    return _solved(call, np.tril(matrix) if call.get("lower") else np.triu(matrix), rhs, 1)


@reference("BandedTriangularSolve")
def banded_triangular_solve(call: Call, bands: Array, rhs: Array) -> Answer:
    top = 0 if call.get("lower") else bands.shape[-2] - 1
    return _solved(call, _from_bands(bands, top), rhs, 1)


@reference("TridiagonalSolve")
def tridiagonal_solve(call: Call, diagonals: Array, rhs: Array) -> Answer:
    return _solved(call, _from_bands(diagonals, 1), rhs)


@reference("MatrixSolveLs")
def least_squares(call: Call, matrix: Array, rhs: Array, regularizer: Array) -> Answer:
    matrix, wild = tamed(call, matrix)
    fast, longer = call.get("fast"), max(matrix.shape[-2:])
    ridge = float(regularizer) if fast else 0.0
    u, singular, vh = np.linalg.svd(matrix, full_matrices=False)
    greatest, _ = extremes(singular)
    # Only the slow path sets aside the directions that the matrix lacks.
    kept = (singular > longer * _EPSILON * greatest[..., 0]) | fast
    gains = np.where(kept, singular / (singular**2 + ridge), 0)
    x = adjoint(vh) @ (gains[..., None] * (adjoint(u) @ rhs))
    _, least = extremes(np.where(kept, singular, np.inf))
    top, bottom = greatest**2 + ridge, least**2 + ridge
    if fast:  # the normal equations square the condition number
        size = (top * _column_norms(x) + greatest * _column_norms(rhs)) / bottom
    else:
        residual = _column_norms(rhs - matrix @ x)
        size = greatest / least * (2 * _column_norms(x) + residual / least)
    flushed = longer * lost_near_zero(call, call.dtype()) * (1 + greatest) ** 2 / bottom
    error = np.where(greatest > 0, stable_error(call, size, DIRECT * longer) + flushed, 0.0)
    largest = np.maximum(top * (1 + _column_norms(x)), greatest * _column_norms(rhs))
    return Answer(x, error=unbounded(error, wild | may_overflow(call, largest)))


@reference("Cholesky")
def cholesky(call: Call, matrix: Array) -> Answer:
    matrix, wild = from_lower_triangle(call, matrix)
    order = matrix.shape[-1]
    greatest, least = extremes(np.linalg.eigvalsh(matrix))
    indefinite = least <= order * _EPSILON * greatest
    error = stable_error(call, greatest / least * np.sqrt(greatest), DIRECT * order)
    error = np.where(np.tri(order, dtype=bool), error, 0.0)
    factor = np.linalg.cholesky(replaced(matrix, indefinite))
    return Answer(factor, error=unbounded(error, wild | indefinite))


@reference("MatrixSquareRoot", "MatrixLogarithm")
def principal_function(call: Call, matrix: Array) -> Answer:
    """By the eigenvalues. A matrix that lacks a full set of eigenvectors is not judged."""
    matrix, wild = tamed(call, matrix)
    eigenvalues, vectors = np.linalg.eig(matrix.astype(np.complex128))
    is_root = call.op == "MatrixSquareRoot"
    images = np.sqrt(eigenvalues) if is_root else np.log(eigenvalues)
    y = vectors * images[..., None, :] @ np.linalg.pinv(vectors)
    # A change of the matrix is multiplied by the function's slopes between pairs of eigenvalues.
    first, second = eigenvalues[..., None], eigenvalues[..., None, :]
    if is_root:
        slopes = 1 / np.abs(images[..., None] + images[..., None, :])
    else:
        secants = np.abs((images[..., None] - images[..., None, :]) / (first - second))
        is_close = np.abs(images[..., None] - images[..., None, :]) < 2.0**-20
        slopes = np.where(is_close, 1 / np.abs(first), secants)
    skew = np.divide(*extremes(singular_values(vectors)))
    norm, _ = extremes(singular_values(matrix))
    size = skew**2 * norm * per_matrix(slopes.max((-2, -1), initial=0))
    size = size + skew * extremes(np.abs(images))[0]
    roundings = ITERATIVE * matrix.shape[-1]
    from_cut = np.where(eigenvalues.real > 0, np.abs(eigenvalues), np.abs(eigenvalues.imag))
    on_cut = extremes(from_cut)[1] <= skew * stable_error(call, norm, roundings)
    error = unbounded(stable_error(call, size, roundings), wild | on_cut)
    return Answer(y if np.iscomplexobj(matrix) else y.real, error=error)


def _nearby_singular_values(call: Call, matrix: Array) -> tuple[Array, Array]:
    """Its own, and how far those of the matrix that was really factorized may be from them."""
    singular = singular_values(matrix)
    return singular, stable_error(call, singular[..., :1], DIRECT * matrix.shape[-1])


@reference("MatrixDeterminant")
def determinant(call: Call, matrix: Array) -> Answer:
    matrix, wild = tamed(call, matrix)
    y, order = np.linalg.det(matrix), matrix.shape[-1]
    singular, shift = _nearby_singular_values(call, matrix)
    error, overflows = determinant_error(call, call.dtype(), matrix, singular, shift)
    # The pivots may be multiplied as a sum of logarithms.
    size = np.abs(y) * (1 + np.abs(np.log(singular + shift)).sum(-1))
    error = error + stable_error(call, size, order)
    return Answer(y, error=unbounded(error, wild[..., 0, 0] | overflows))


@reference("LogMatrixDeterminant")
def log_determinant(call: Call, matrix: Array) -> tuple[Answer, Answer]:
    matrix, wild = tamed(call, matrix)
    order = matrix.shape[-1]
    sign, logarithm = np.linalg.slogdet(matrix)
    singular, shift = _nearby_singular_values(call, matrix)
    # Infinite or NaN, and so not judged, where a nearby matrix is singular.
    relative = unbounded(-np.log1p(-shift / singular).sum(-1), wild[..., 0, 0])
    summed = order * (1 + np.abs(np.log(singular)).max(-1, initial=0))
    return (
        Answer(sign, error=relative + stable_error(call, 1.0, order)),
        Answer(logarithm.astype(matrix.dtype), error=relative + stable_error(call, summed, order)),
    )
