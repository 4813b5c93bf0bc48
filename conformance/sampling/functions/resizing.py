"""Resized images."""

import math
from collections.abc import Sequence


def resizes_plainly(
    lengths: Sequence[int],
    scales: Sequence[float] | None,
    sizes: Sequence[int] | None = None,
    policy: str | None = None,
    transformation: str | None = None,
) -> bool:
    """Whether each axis keeps an element, and the text leaves no doubt about where they lie."""
    factors = list(scales or (size / length for size, length in zip(sizes or (), lengths)))
    if sizes and policy in ("not_larger", "not_smaller"):
        factors = [min(factors) if policy == "not_larger" else max(factors)] * len(factors)
    for length, factor in zip(lengths, factors, strict=True):
        width = length * factor + (0.5 if sizes else 0)
        count = math.floor(width + 1e-9)
        if (
            factor <= 0
            or count < min(length, 2 if transformation == "align_corners" else 1)
            or (count == length > 1 and factor != 1)
            # Halfway between two lengths, where the rounding of the factor decides.
            or (sizes and width - count < 1e-4 and factor * 256 % 1)
        ):
            return False
    return True


FUNCTIONS = {"resizes_plainly": resizes_plainly}
