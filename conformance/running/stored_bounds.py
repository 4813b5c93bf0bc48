"""What is expected of a check's outputs, as JSON and a file of tensors."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Expected, Tree, leaves, map_leaves
from conformance.dtypes import Array


class Bound(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Of one output tensor. The first three are positions in the data set's bounds.pb."""

    centre: int | None = None
    allowed: int | None = None
    undefined: int | None = None
    signed_zeros: bool = False
    by_property: bool = False
    default: bool = False
    any_shape: bool = False
    other_shape: tuple[int, ...] | None = None


def bounds_of(expected: Sequence[Tree]) -> tuple[list[Bound], list[Array]]:
    """One for each tensor of the outputs, in order, and the arrays that they point to."""
    arrays: list[Array] = []

    def position(array: Array | None) -> int | None:
        if array is None:
            return None
        arrays.append(np.asarray(array))
        return len(arrays) - 1

    bounds = [
        Bound(
            centre=position(tensor.centre),
            allowed=position(tensor.allowed),
            undefined=position(tensor.undefined),
            signed_zeros=bool(tensor.signed_zeros),
            by_property=tensor.verify is not None,
            default=not tensor.bounded,
            any_shape=bool(tensor.any_shape),
            other_shape=tensor.other_shape and tuple(map(int, tensor.other_shape)),
        )
        for tensor in leaves(list(expected))
    ]
    return bounds, arrays


def within_bounds(
    outputs: list[Any], bounds: Sequence[Bound], arrays: Sequence[Array]
) -> list[Tree]:
    """The reverse of `bounds_of`, except for properties."""
    remaining = iter(bounds)

    def tensor(value: Array) -> Expected:
        bound = next(remaining)
        centre, allowed, undefined = (
            None if position is None else arrays[position]
            for position in (bound.centre, bound.allowed, bound.undefined)
        )
        return Expected(
            value,
            centre=centre,
            allowed=allowed,
            undefined=undefined,
            signed_zeros=bound.signed_zeros,
            bounded=not bound.default,
            any_shape=bound.any_shape,
            other_shape=bound.other_shape,
        )

    expected: list[Tree] = map_leaves(tensor, outputs)
    return expected


def with_properties(
    expected: list[Tree], bounds: Sequence[Bound], reference: list[Tree]
) -> list[Tree]:
    """A property is code, which no file holds: it comes from evaluating the reference again."""
    pairs = iter(list(zip(bounds, leaves(reference), strict=True)))

    def tensor(stored: Expected) -> Expected:
        bound, fresh = next(pairs)
        if bound.by_property and not fresh.verify:
            raise ValueError("the reference no longer has one")
        return replace(stored, verify=fresh.verify) if bound.by_property else stored

    completed: list[Tree] = map_leaves(tensor, expected)
    return completed
