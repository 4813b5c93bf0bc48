"""Decompositions, which are not unique and are judged by their defining properties.

Each factor is judged by itself as far as it can be, and with its partners where the model has them.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from conformance.accuracy.comparison import PROVING_SHARE
from conformance.accuracy.expected import Answer
from conformance.dtypes import Array, widen
from conformance.formats.stages import may_overflow, unbounded
from conformance.formats.tensorflow.ops.matrix_errors import (
    DIRECT,
    ITERATIVE,
    adjoint,
    extremes,
    from_lower_triangle,
    per_matrix,
    singular_values,
    stable_error,
    tamed,
)
from conformance.formats.tensorflow.registry import Call, reference

_MOST_GROWTH = 64
"""Of the terms of L U over the input's norm. A pivot order with more earns no wider bound."""
_UNSET = Answer(np.zeros(0), undefined=True)

type _Residuals = Iterator[tuple[str, Array, Array | float]]
"""What would be wrong, the matrices that are zero if it is not, and how far off they may be."""
type _Properties = Callable[[_Problem, Array, Mapping[str, Array]], _Residuals]


@dataclass(frozen=True, slots=True)
class _Problem:
    matrix: Array
    norm: Array
    share: float
    """The error of a factor of norm 1."""
    slack: Array
    """How far the matrix that was really decomposed may be from the input; infinite if unjudged."""
    own: dict[str, Array]
    """One right result, by the names of the outputs."""

    def answer(self, name: str, properties: _Properties) -> Answer:
        value = self.own[name]
        loose = ~(self.slack <= PROVING_SHARE * self.norm) & (self.norm > 0)
        loose = loose if value.ndim == loose.ndim else loose[..., 0]
        return Answer(value, verify=partial(_verify, self, properties), undefined=loose)


def _problem(call: Call, matrix: Array, wild: Array, roundings: int, **own: Array) -> _Problem:
    longer = max(matrix.shape[-2:])
    norm, _ = extremes(singular_values(matrix))
    # Lengths may be roots of plain sums of squares, which leave the type's range sooner.
    vanishing = np.sqrt(longer * call.arithmetic.storage(call.dtype()).smallest_normal)
    slack = stable_error(call, norm, roundings * longer) + vanishing
    slack = unbounded(slack, wild | may_overflow(call, 4 * norm**2))
    return _Problem(matrix, norm, float(stable_error(call, 1.0, roundings * longer)), slack, own)


def _verify(
    problem: _Problem, properties: _Properties, actual: Array, outputs: Mapping[str, Any]
) -> str | None:
    judged = np.isfinite(problem.slack)
    partners = {
        name: widen(outputs[name])
        for name, own in problem.own.items()
        if name in outputs and outputs[name].shape == own.shape
    }
    with np.errstate(all="ignore"):
        for fault, residual, allowed in properties(problem, widen(actual), partners):
            wrong = ~(np.abs(residual) <= allowed) & judged
            if wrong.any():
                place = tuple(np.argwhere(wrong)[0].tolist())
                off, limit = abs(residual[place]), np.broadcast_to(allowed, wrong.shape)[place]
                return f"{fault}: off by {off:.3g} at {list(place)}, allowed error {limit:.3g}"
    return None


def _orthonormal(problem: _Problem, vectors: Array) -> _Residuals:
    residual = adjoint(vectors) @ vectors - np.eye(vectors.shape[-1])
    yield "the columns are not orthonormal", residual, problem.share


def _squared_slack(problem: _Problem) -> Array:
    """For the input times its adjoint, with the error of an orthonormal factor on each side."""
    return np.asarray(4 * problem.slack * (problem.norm + problem.slack))


def _q(problem: _Problem, q: Array, partners: Mapping[str, Array]) -> _Residuals:
    yield from _orthonormal(problem, q)
    if "r" in partners:
        yield "q r is not the input", q @ partners["r"] - problem.matrix, problem.slack
    residual = q @ np.triu(adjoint(q) @ problem.matrix) - problem.matrix
    yield "no triangle times q is the input", residual, 3 * problem.slack


def _r(problem: _Problem, r: Array, _: Mapping[str, Array]) -> _Residuals:
    yield "r is not upper triangular", np.tril(r, -1), 0.0
    residual = adjoint(r) @ r - adjoint(problem.matrix) @ problem.matrix
    yield "r has other inner products than the input", residual, _squared_slack(problem)


@reference("Qr")
def qr(call: Call, matrix: Array) -> tuple[Answer, Answer]:
    matrix, wild = tamed(call, matrix)
    q, r = np.linalg.qr(matrix, "complete" if call.get("full_matrices") else "reduced")
    problem = _problem(call, matrix, wild, DIRECT, q=q, r=r)
    return problem.answer("q", _q), problem.answer("r", _r)


def _singular_vectors(problem: _Problem, vectors: Array, matrix: Array) -> _Residuals:
    yield from _orthonormal(problem, vectors)
    singular = problem.own["s"]
    leading = vectors[..., : singular.shape[-1]]
    residual = matrix @ (adjoint(matrix) @ leading) - leading * singular[..., None, :] ** 2
    yield "the columns are not singular vectors, in order", residual, _squared_slack(problem)


def _u(problem: _Problem, u: Array, partners: Mapping[str, Array]) -> _Residuals:
    yield from _singular_vectors(problem, u, problem.matrix)
    if "v" in partners:
        singular = partners.get("s", problem.own["s"])
        count = singular.shape[-1]
        product = u[..., :count] * singular[..., None, :] @ adjoint(partners["v"][..., :count])
        yield "u s v* is not the input", product - problem.matrix, problem.slack


def _v(problem: _Problem, v: Array, _: Mapping[str, Array]) -> _Residuals:
    yield from _singular_vectors(problem, v, adjoint(problem.matrix))


def _in_order(problem: _Problem, name: str, values: Array) -> _Residuals:
    """Sorted singular values and real eigenvalues move no further than the matrix does."""
    yield "the values are off", (values - problem.own[name])[..., None, :], problem.slack
    steps = np.diff(values.real)[..., None, :]
    yield "the values are not sorted", np.maximum(steps if name == "s" else -steps, 0), 0.0


def _s(problem: _Problem, s: Array, _: Mapping[str, Array]) -> _Residuals:
    yield from _in_order(problem, "s", s)
    yield "a singular value is negative", np.minimum(s.real, 0)[..., None, :], 0.0


@reference("Svd")
def svd(call: Call, matrix: Array) -> tuple[Answer, Answer, Answer]:
    matrix, wild = tamed(call, matrix)
    u, s, vh = np.linalg.svd(matrix, full_matrices=call.get("full_matrices"))
    problem = _problem(call, matrix, wild, ITERATIVE, s=s, u=u, v=adjoint(vh))
    if not call.get("compute_uv"):
        return problem.answer("s", _s), _UNSET, _UNSET
    return problem.answer("s", _s), problem.answer("u", _u), problem.answer("v", _v)


def _real_eigenvalues(problem: _Problem, e: Array, _: Mapping[str, Array]) -> _Residuals:
    yield from _in_order(problem, "e", e)


def _eigenpairs(problem: _Problem, vectors: Array, values: Array) -> _Residuals:
    residual = problem.matrix @ vectors - vectors * values[..., None, :]
    yield "the columns are not eigenvectors of these values", residual, 2 * problem.slack


def _orthonormal_eigenvectors(problem: _Problem, v: Array, _: Mapping[str, Array]) -> _Residuals:
    yield from _orthonormal(problem, v)
    yield from _eigenpairs(problem, v, problem.own["e"])


@reference("SelfAdjointEigV2")
def self_adjoint_eig(call: Call, matrix: Array) -> tuple[Answer, Answer]:
    matrix, wild = from_lower_triangle(call, matrix)
    e, v = np.linalg.eigh(matrix)
    problem = _problem(call, matrix, wild, ITERATIVE, e=e, v=v)
    vectors = problem.answer("v", _orthonormal_eigenvectors) if call.get("compute_v") else _UNSET
    return problem.answer("e", _real_eigenvalues), vectors


def _eigenvalues(problem: _Problem, e: Array, _: Mapping[str, Array]) -> _Residuals:
    """Those of a nearby matrix, however sensitive they are. Complex numbers have no order."""
    order, is_finite = e.shape[-1], np.isfinite(e)
    yield "a value is not finite", np.where(is_finite, 0, e)[..., None, :], 0.0
    shifts = per_matrix(np.where(is_finite, e, 0)) * np.eye(order)
    distances = singular_values(problem.matrix[..., None, :, :] - shifts)[..., -1:]
    yield "a value is no eigenvalue", distances, problem.slack
    residual = per_matrix(e.sum(-1) - np.trace(problem.matrix, axis1=-2, axis2=-1))
    yield "the values do not add up to the trace", residual, order * problem.slack


def _eigenvectors(problem: _Problem, v: Array, partners: Mapping[str, Array]) -> _Residuals:
    """Of any length but zero, and not promised to be independent."""
    v = v / np.linalg.norm(v, axis=-2, keepdims=True)
    values = partners["e"] if "e" in partners else (v.conj() * (problem.matrix @ v)).sum(-2)
    yield from _eigenpairs(problem, v, values)


@reference("Eig")
def eig(call: Call, matrix: Array) -> tuple[Answer, Answer]:
    matrix, wild = tamed(call, matrix)
    # Without NumPy's balancing, whose vectors may be far off for a badly scaled matrix.
    e, v = call.kernel(matrix.astype(np.complex128), Tout="complex128", compute_v=True)
    v = v.reshape(matrix.shape)
    problem = _problem(call, matrix, wild, ITERATIVE, e=e, v=v)
    vectors = problem.answer("v", _eigenvectors) if call.get("compute_v") else _UNSET
    return problem.answer("e", _eigenvalues), vectors


def _permutation(problem: _Problem, p: Array, _: Mapping[str, Array]) -> _Residuals:
    yield "p is no permutation", (np.sort(p) - np.arange(p.shape[-1]))[..., None, :], 0.0


def _packed_triangles(problem: _Problem, lu: Array, partners: Mapping[str, Array]) -> _Residuals:
    order = lu.shape[-1]
    lower, upper = np.tril(lu, -1) + np.eye(order), np.triu(lu)
    product = lower @ upper
    if "p" in partners:
        p = partners["p"].clip(0, order - 1)
    else:
        distances = np.abs(product[..., None, :] - problem.matrix[..., None, :, :]).sum(-1)
        p = distances.argmin(-1) if order else problem.own["p"]
        yield from _permutation(problem, p, partners)
    growth = np.fmax(np.abs(lower) @ np.abs(upper) / problem.norm, 1).clip(max=_MOST_GROWTH)
    residual = product - np.take_along_axis(problem.matrix, p[..., None], -2)
    yield "l u is not the input with its rows in the order p", residual, growth * problem.slack


def _eliminated(matrix: Array) -> tuple[Array, Array]:
    packed, p = matrix.copy(), np.arange(len(matrix))
    for step in range(len(matrix)):
        rows = [step, step + int(np.abs(packed[step:, step]).argmax())]
        packed[rows], p[rows] = packed[rows[::-1]], p[rows[::-1]]
        rest = slice(step + 1, None)
        packed[rest, step] /= packed[step, step]
        packed[rest, rest] -= np.outer(packed[rest, step], packed[step, rest])
    return packed, p


@reference("Lu")
def lu(call: Call, matrix: Array) -> tuple[Answer, Answer]:
    matrix, wild = tamed(call, matrix)
    packed, p = np.empty_like(matrix), np.empty(matrix.shape[:-1], np.int64)
    for index in np.ndindex(matrix.shape[:-2]):
        packed[index], p[index] = _eliminated(matrix[index])
    singular = per_matrix((packed.diagonal(0, -2, -1) == 0).any(-1))
    problem = _problem(call, matrix, wild | singular, DIRECT, lu=packed, p=p)
    return problem.answer("lu", _packed_triangles), problem.answer("p", _permutation)
