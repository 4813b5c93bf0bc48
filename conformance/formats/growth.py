"""Keeps small inputs from asking for huge results, as a shape, a count or a broadcast can."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from conformance.casefile.limits import MOST_ELEMENTS
from conformance.errors import HarnessError
from conformance.formats.graph import Graph

_MOST_SIZES = 128
"""In an operand that states sizes: two for each axis."""


def may_state_sizes(data: Any) -> bool:
    """Whether shape inference could have a use for its contents."""
    if not isinstance(data, np.ndarray) or data.size > _MOST_SIZES:
        return False
    return data.ndim <= 2 if data.dtype.kind == "i" else data.ndim <= 1 and data.dtype.kind in "uf"


def may_grow_large(graph: Graph) -> bool:
    """A quick guess that spares most models the inference: all their sizes, multiplied."""
    reach = 1.0
    for value in graph.values:
        if isinstance(data := value.data, np.ndarray):
            reach *= data.size or math.prod(filter(None, data.shape))
            if may_state_sizes(data):
                reach *= _reach(data.ravel().tolist())
    for node in graph.nodes:
        for attribute in node.attributes.values():
            if isinstance(attribute, int | float | list):
                reach *= _reach(attribute if isinstance(attribute, list) else [attribute])
    return not reach <= MOST_ELEMENTS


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
