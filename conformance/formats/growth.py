"""Keeps small inputs from asking for huge results, as a shape, a count or a broadcast can."""

import itertools
import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from conformance.casefile.forms import listed
from conformance.casefile.limits import MOST_ELEMENTS
from conformance.dtypes import Array
from conformance.errors import HarnessError
from conformance.formats.graph import Graph

_MOST_SIZES = 128
"""In an operand that states sizes: two for each axis."""


def may_state_sizes(data: Any) -> bool:
    """Whether shape inference could have a use for its contents."""
    if not isinstance(data, np.ndarray) or data.size > _MOST_SIZES:
        return False
    return data.ndim <= 2 if data.dtype.kind == "i" else data.ndim <= 1 and data.dtype.kind in "uf"


def graph_may_grow_large(graph: Graph, by_numbers: bool) -> bool:
    attributes = [value for node in graph.nodes for value in node.attributes.values()]
    return may_grow_large([value.data for value in graph.values], attributes, by_numbers)


def may_grow_large(operands: Iterable[Any], attributes: Iterable[Any], by_numbers: bool) -> bool:
    """A quick guess that spares most models the inference.

    `by_numbers` says that operands or attributes may state the size of a result.
    """
    arrays = [operand for operand in operands if isinstance(operand, np.ndarray)]
    reach = math.prod([float(x.size or math.prod(filter(None, x.shape))) for x in arrays])
    if reach > MOST_ELEMENTS and len(arrays) > 2:
        reach = _joint_reach(arrays)
    if by_numbers:
        stated = [array.ravel().tolist() for array in arrays if may_state_sizes(array)]
        stated += map(listed, attributes)
        reach *= math.prod(map(_reach, stated))
    return not reach <= MOST_ELEMENTS


def _joint_reach(arrays: list[Array]) -> float:
    """Of many operands, two may multiply, and any number may broadcast."""
    *_, second, largest = sorted(math.prod(filter(None, array.shape)) for array in arrays)
    axes = itertools.zip_longest(*(array.shape[::-1] for array in arrays), fillvalue=1)
    return float(max(largest * second, math.prod(max(1, *sizes) for sizes in axes)))


def _reach(numbers: list[Any]) -> float:
    sizes = [abs(number) for number in numbers if number and isinstance(number, int | float)]
    # A single number may be a step, and the smaller that is, the longer the result.
    return math.prod([1.0 + size for size in sizes]) / min(sizes[0] if len(sizes) == 1 else 1, 1)


def check_size(name: str, shape: Iterable[int | None]) -> None:
    sizes = list(shape)
    if abs(math.prod(filter(None, sizes))) > MOST_ELEMENTS:
        raise HarnessError(
            f"{name} would have the shape {sizes}, past the limit of {MOST_ELEMENTS:,} elements"
        )
