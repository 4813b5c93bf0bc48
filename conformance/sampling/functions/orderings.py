"""Contents for the inputs that must be sorted."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.casefile.limits import check_computed, check_steps
from conformance.dtypes import dtype_named
from conformance.sampling.functions.indexing import index_tuples


def ascending_values(dtype: str) -> list[Any]:
    """Small values, the ends of the type, and neighbours that a narrower type would confuse."""
    type = dtype_named(dtype)
    if type.kind == "string":
        return ["", "A", "Ab", "a", "ab", "b", "é"]
    if type.kind == "bool":
        return [False, True]
    numbers: list[float] = [type.min, type.max, *range(-3, 4)]
    if type.inexact:
        return sorted([*numbers, -math.inf, -1.5, -0.5, 0.5, 1 + type.epsilon, math.inf])
    numbers += [type.min + 1, type.max - 1, -50, 10, 50, 2**24, 2**24 + 1, 2**53, 2**53 + 1]
    return sorted({number for number in numbers if type.min <= number <= type.max})


def ascending_rows(options: Sequence[Any], shape: Sequence[int], seed: int) -> list[Any]:
    """Members of `options` that fill `shape`, and keep their order along the last axis."""
    check_computed(*shape)
    places = np.sort(np.random.default_rng(seed).integers(len(options), size=shape))
    return [options[place] for place in places.ravel().tolist()]


def ascending_tuples(sizes: Sequence[int], count: int, seed: int) -> list[int]:
    """So many distinct coordinates in row-major order, one after the other."""
    check_steps(count)
    tuples = np.reshape(index_tuples(sizes, count, seed, True, False), (count, len(sizes)))
    return [coordinate for row in sorted(tuples.tolist()) for coordinate in row]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (ascending_rows, ascending_tuples, ascending_values)
}
