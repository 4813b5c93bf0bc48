"""Matrices and spectra with a structure that no value profile gives. Each is a flat list."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.casefile.limits import check_computed, check_steps
from conformance.dtypes import Array, dtype_named

_WORST_CONDITION = {"bfloat16": 1.4, "float16": 2.0, "float32": 100.0, "complex64": 100.0}
"""Past these, a bound that follows the condition number would prove little."""
_WORST_WIDE_CONDITION = 1e6
_WIDEST_ANGLE = 2.5
"""Of an eigenvalue that keeps clear of the negative real axis."""
_STEPS_IN_A_MATRIX = 20


class _Source:
    def __init__(self, dtype: str, seed: int, conditioning: float = 0) -> None:
        type = dtype_named(dtype)
        self.random = np.random.default_rng(seed)
        self.complex = type.kind == "complex"
        self.narrow = type.bits < 32
        self.condition = _WORST_CONDITION.get(type.name, _WORST_WIDE_CONDITION) ** conditioning

    def normal(self, *shape: int) -> Array:
        real, imaginary = self.random.standard_normal((2, *shape))
        return np.asarray(real + 1j * imaginary if self.complex else real)

    def phases(self, *shape: int) -> Array:
        return np.asarray(np.sign(self.normal(*shape)))

    def orthonormal(self, rows: int, columns: int) -> Array:
        return np.asarray(np.linalg.qr(self.normal(rows, columns)).Q * self.phases(columns))

    def spectrum(self, count: int) -> Array:
        return self.random.permutation(np.geomspace(1, 1 / self.condition, count))

    def scale(self) -> float:
        """Far from 1 too, where a threshold that is not relative would show."""
        return float(self.random.choice([3] if self.narrow else [3, 3, 2.0**-10, 2.0**10]))


def _dense(source: _Source, rows: int, columns: int) -> Array:
    rank = min(rows, columns)
    left, right = source.orthonormal(rows, rank), source.orthonormal(columns, rank)
    return np.asarray(left * source.spectrum(rank) @ right.T)


def _upper(source: _Source, rows: int, columns: int) -> Array:
    return np.asarray(np.linalg.qr(_dense(source, rows, columns)).R * source.phases(columns))


def _hermitian(source: _Source, eigenvalues: Array) -> Array:
    vectors = source.orthonormal(len(eigenvalues), len(eigenvalues))
    matrix = vectors * eigenvalues @ vectors.conj().T
    return np.asarray((matrix + matrix.conj().T) / 2)


def _off_the_cut(source: _Source, order: int, _: int) -> Array:
    sizes = source.spectrum(order)
    eigenvalues = sizes * np.exp(1j * source.random.uniform(-_WIDEST_ANGLE, _WIDEST_ANGLE, order))
    blocks = np.diag(eigenvalues if source.complex else sizes)
    for start in range(0, 0 if source.complex else order - 1, 3):
        a, b = eigenvalues[start].real, eigenvalues[start].imag
        blocks[start : start + 2, start : start + 2] = [[a, -b], [b, a]]
    skew = np.geomspace(1, min(math.sqrt(source.condition), 2), order)
    basis = source.orthonormal(order, order) * skew @ source.orthonormal(order, order)
    return np.asarray(basis @ blocks @ np.linalg.inv(basis))


def _deficient(source: _Source, rows: int, columns: int) -> Array:
    place = source.random.integers(columns)
    return np.insert(_dense(source, rows, columns - 1), place, 0, axis=1)


_FORMS: dict[str, Callable[[_Source, int, int], Array]] = {
    "dense": _dense,
    "upper": _upper,
    "lower": lambda source, m, n: _upper(source, m, n).T,
    "zero_pivots": lambda source, m, n: source.random.permutation(_upper(source, m, n)),
    "zero_column": _deficient,
    "definite": lambda source, m, _: _hermitian(source, source.spectrum(m)),
    "indefinite": lambda source, m, _: _hermitian(source, source.normal(m).real),
    "repeated": lambda source, m, _: _hermitian(source, source.random.integers(-1, 3, m)),
    "off_the_cut": _off_the_cut,
}


def matrices_of_form(
    form: str,
    shape: Sequence[int],
    dtype: str,
    seed: int,
    conditioning: float = 0,
    unread: str | None = None,
) -> list[Any]:
    """`conditioning` goes from 0, the best condition, to 1, the worst that the dtype can judge.

    `unread` puts "numbers" or "nan" above the diagonal, or below that of an upper triangle.
    """
    if 0 in shape:
        return []
    check_computed(*shape[:-2], *[max(shape[-2:])] * 2)
    check_steps(*shape[:-2], _STEPS_IN_A_MATRIX)
    source, (*batch, rows, columns) = _Source(dtype, seed, conditioning), shape
    stack = np.array(
        [source.scale() * _FORMS[form](source, rows, columns) for _ in range(math.prod(batch))]
    )
    if unread:
        below = np.tri(rows, columns, -1, bool)
        filling: Any = {"numbers": source.normal(*stack.shape), "nan": np.nan}[unread]
        stack = np.where(below if form == "upper" else below.T, filling, stack)
    return list(stack.ravel().tolist())


def dominant_bands(
    shape: Sequence[int], main: int, dtype: str, seed: int, exchanged: bool = False
) -> list[Any]:
    """Diagonals as rows, of which row `main` outweighs the others together.

    `exchanged` moves the weight of a tridiagonal matrix beside the diagonal, and leaves zeros.
    """
    check_computed(*shape)
    check_steps(shape[-1])
    source, (*_, count, order) = _Source(dtype, seed), shape
    share = (0.4 if source.narrow else 0.8) / max(count - 1, 1)
    sizes = source.random.uniform(0, share, shape)
    sizes[..., main, :] = source.random.uniform(1, 1 + share, sizes[..., main, :].shape)
    for row in range(0, order - 1 if exchanged else 0, 3):
        sizes[..., 0, row], sizes[..., 2, row + 1] = sizes[..., 1, row], sizes[..., 1, row + 1]
        sizes[..., 1, row : row + 2] = 0
    return list((source.scale() * sizes * source.phases(*shape)).ravel().tolist())


def spectrum_of_real_signal(shape: Sequence[int], lengths: Sequence[int], seed: int) -> list[Any]:
    """One-sided, and with the symmetry of such a spectrum once it is cut or padded to `lengths`."""
    check_computed(*shape)
    spectrum = _Source("complex128", seed).normal(*shape)
    *outer, last = lengths
    held = [min(length, size) for length, size in zip(outer, shape[-len(lengths) :])]
    used: Any = (..., *map(slice, held))
    # These bins of the last axis are their own mirror images.
    for place in {0, 0 if last % 2 else last // 2} & set(range(shape[-1])):
        plane = spectrum[..., place][used]
        mirror, paired = plane.conj(), np.ones(held, bool)
        for axis, (length, size) in enumerate(zip(outer, held), -len(outer)):
            partners = -np.arange(size) % length
            mirror = mirror.take(partners, axis, mode="clip")
            paired &= (partners < size).reshape(-1, *[1] * (-1 - axis))
        plane[...] = (plane + mirror) * paired
    return list(spectrum.ravel().tolist())


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (matrices_of_form, dominant_bands, spectrum_of_real_signal)
}
