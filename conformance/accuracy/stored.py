"""Bounds around outputs that a case states, and tolerances that it states for itself."""

from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic, underflow
from conformance.accuracy.expected import Expected, Tree, map_leaves
from conformance.dtypes import Array, dtype_of, widen

# For models with an op that has no error model: this share of abs y + the output's RMS.
_DEFAULT_SHARE = {64: 1e-10, 32: 1e-4}
_DEFAULT_NARROW_STEPS = 3


def around_stored(stored: Any, reference: Tree, arithmetic: Arithmetic) -> Tree:
    """Expect the stored values, as closely as the reference's bounds would expect its own."""
    if isinstance(stored, list):
        known = reference if isinstance(reference, list) else []
        padded = [*known, *[None] * len(stored)]
        return [around_stored(part, other, arithmetic) for part, other in zip(stored, padded)]
    if not isinstance(stored, np.ndarray):
        tree: Tree = map_leaves(lambda leaf: _by_default(np.asarray(leaf), arithmetic), stored)
        return tree
    if not (
        isinstance(reference, Expected)
        and reference.bounded
        and not reference.any_shape
        and (reference.value.shape, reference.value.dtype) == (stored.shape, stored.dtype)
    ):
        return _by_default(stored, arithmetic)
    if reference.verify and reference.verify(stored, {}):
        # Right results are many, but the stored one is not among them: it alone decides.
        return _by_default(stored, arithmetic)
    if reference.centre is None or reference.allowed is None:
        # Typed by hand, a zero rarely carries its sign.
        return replace(reference, value=stored, signed_zeros=False)
    dtype = dtype_of(stored)
    centre = stored.astype(reference.centre.dtype)
    # Stored values were rounded, or computed with errors of their own.
    typed = 4 * dtype.epsilon * np.abs(centre) if dtype.inexact and dtype.bits >= 16 else 0.0
    own_error = np.fmin(np.abs(centre - reference.centre), np.fmax(reference.allowed, typed))
    allowed = np.asarray(reference.allowed + own_error)
    return replace(reference, value=stored, centre=centre, allowed=allowed)


def _by_default(stored: Array, arithmetic: Arithmetic) -> Expected:
    dtype = dtype_of(stored)
    if not dtype.inexact or dtype.bits < 16:
        return Expected(stored, bounded=False)
    centre = widen(stored)
    size = np.where(np.isfinite(centre), np.abs(centre), 0.0)
    share = max(
        _DEFAULT_SHARE.get(dtype.bits, 0), _DEFAULT_NARROW_STEPS * arithmetic.epsilon(dtype)
    )
    floor = underflow(dtype)
    allowed = np.asarray(share * (size + root_mean_square(size)) + floor)
    return Expected(stored, centre, allowed, resolution=floor, bounded=False)


def root_mean_square(sizes: Array) -> float:
    largest = float(sizes.max(initial=0))
    return largest and largest * float(np.sqrt(np.square(sizes / largest).mean()))


def with_tolerance(tree: Tree, rtol: float, atol: float) -> Tree:
    """Put a case's own tolerance in the place of the bound of each float output."""

    def leaf(expected: Expected) -> Expected:
        if not dtype_of(expected.value).inexact:
            return expected
        centre = widen(expected.value) if expected.centre is None else expected.centre
        allowed = np.asarray(atol + rtol * np.abs(centre))
        return replace(expected, centre=centre, allowed=allowed, bounded=True)

    result: Tree = map_leaves(leaf, tree)
    return result


def with_default_bound(tree: Tree, arithmetic: Arithmetic) -> Tree:
    """Give the default bound to the outputs of a reference that has no bound for them."""
    result: Tree = map_leaves(
        lambda leaf: leaf if leaf.bounded else _by_default(leaf.value, arithmetic), tree
    )
    return result
