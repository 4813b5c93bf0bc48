"""Index tensors and sizes for the ops that move, gather and create elements."""

import itertools
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from conformance.casefile.limits import check_computed
from conformance.dtypes import dtype_named
from conformance.sampling.functions.general import product

_GROWN_ELEMENTS = 1 << 15


def growth_cap(shape: Sequence[int], axes: int) -> int:
    """The factor by which each of so many axes may grow while the result stays cheap."""
    room = _GROWN_ELEMENTS / math.prod(max(size, 1) for size in map(float, shape))
    return max(2, int(room ** (1 / max(axes, 1))))


def index_tuples(
    sizes: Sequence[int], count: int, seed: int, distinct: bool, negative: bool
) -> list[int]:
    """So many coordinates in a tensor of these sizes, one after the other."""
    if not count or not sizes:
        return []
    check_computed(count, len(sizes))
    random = np.random.default_rng(seed)
    places = random.choice(product(sizes), count, replace=not distinct)
    tuples = np.stack(np.unravel_index(places, sizes), -1)
    if negative:
        tuples -= random.integers(2, size=tuples.shape) * sizes
    return list(tuples.ravel().tolist())


def indices_along(
    shape: Sequence[int], axis: int, size: int, seed: int, distinct: bool, negative: bool
) -> list[int]:
    """Indices below `size` that fill `shape`. With `distinct`, none repeats along `axis`."""
    if 0 in shape:
        return []
    check_computed(*shape)
    random = np.random.default_rng(seed)
    if distinct:
        full = list(shape)
        full[axis] = size
        check_computed(*full)
        indices = random.random(full).argsort(axis).take(range(shape[axis]), axis)
    else:
        indices = random.integers(size, size=shape)
    if negative:
        indices -= random.integers(2, size=shape) * size
    return list(indices.ravel().tolist())


def similar_slices(shape: Sequence[int], axis: int, seed: int) -> list[int]:
    """Zeros and ones that fill `shape`, whose slices along `axis` differ in few places or none."""
    if 0 in shape:
        return []
    check_computed(*shape)
    random = np.random.default_rng(seed)
    count, others = shape[axis], np.delete(shape, axis)
    rows = np.tile(random.integers(2, size=math.prod(others)), (count, 1))
    rows[:, random.integers(rows.shape[1], size=2)] = random.integers(2, size=(count, 2))
    return list(np.moveaxis(rows.reshape(count, *others), 0, axis).ravel().tolist())


def range_length(start: float, limit: float, delta: float, dtype: str) -> int | None:
    """ceil((limit - start) / delta) from 0; null if overflow or rounding could change it."""
    type = dtype_named(dtype)
    if not all(type.min <= number <= type.max for number in (start, limit, delta, limit - start)):
        return None
    held = np.array([start, limit, delta], object).astype(np.float64 if type.inexact else object)
    first, last, step = held.astype(type.numpy).tolist()
    if not step:
        return None
    quotients: list[Any] = [(Fraction(last) - Fraction(first)) / Fraction(step)]
    if type.inexact:
        floats: list[Any] = [np.float64] if type.bits == 64 else [np.float32, np.float64]
        for subtracted, divided in itertools.product(floats, floats):
            quotients.append(divided(subtracted(last) - subtracted(first)) / divided(step))
    lengths = {max(math.ceil(quotient), 0) for quotient in quotients}
    return lengths.pop() if len(lengths) == 1 else None


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (growth_cap, index_tuples, indices_along, range_length, similar_slices)
}
