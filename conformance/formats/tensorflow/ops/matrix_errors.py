"""What the bounds of factorizations and solvers share."""

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Terms
from conformance.dtypes import Array
from conformance.formats.stages import error_of, may_overflow
from conformance.formats.tensorflow.registry import Call

DIRECT, ITERATIVE = 4, 16
"""The roundings that an element meets for each row, in an elimination and in an iteration."""


def stable_error(call: Call, size: Array | float, roundings: int) -> Array:
    """Of a stable method, which may keep its intermediate matrices in the op's own type."""
    narrow = replace(call, arithmetic=replace(call.arithmetic, narrow_sums=True))
    return error_of(narrow, call.dtype(), Terms(size, size, roundings))


def adjoint(matrices: Array) -> Array:
    return matrices.conj().swapaxes(-1, -2)


def singular_values(matrices: Array) -> Array:
    return np.linalg.svd(matrices, compute_uv=False)


def per_matrix(numbers: Array | np.bool) -> Array:
    return np.asarray(numbers)[..., None, None]


def extremes(singular: Array) -> tuple[Array, Array]:
    """The greatest and the least of each matrix's values, in a shape that broadcasts with it."""
    return per_matrix(singular.max(-1, initial=0)), per_matrix(singular.min(-1, initial=np.inf))


def replaced(matrices: Array, where: Array) -> Array:
    """With an identity in the place of those that NumPy would refuse."""
    return np.where(where, np.eye(*matrices.shape[-2:]), matrices)


def tamed(call: Call, matrices: Array) -> tuple[Array, Array]:
    """Without the matrices that hold a NaN or may overflow, and which these were."""
    wild = per_matrix(may_overflow(call, np.abs(matrices)).any((-2, -1)))
    return replaced(matrices, wild), wild


def from_lower_triangle(call: Call, matrices: Array) -> tuple[Array, Array]:
    """The same for self-adjoint matrices, which cannot have a complex diagonal either."""
    matrices, wild = tamed(call, np.tril(matrices) + adjoint(np.tril(matrices, -1)))
    return matrices, wild | per_matrix(matrices.diagonal(0, -2, -1).imag.any(-1))
