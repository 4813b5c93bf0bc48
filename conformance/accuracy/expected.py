"""What a reference says about an output, before and after the error bound is applied."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from msgspec import Struct

from conformance.dtypes import Array, DType

Verify = Callable[[Array, Mapping[str, Any]], str | None]
"""Takes an output and all outputs by name; says what is wrong, or None."""


class Terms(Struct, frozen=True):
    """The sizes that rounding errors scale with: M, A and n of docs/verdicts.md."""

    magnitude: Array | float
    accumulated: Array | float | None = None
    """Given only for sums. Where one may overflow, its order decides, and it is not judged."""
    count: Array | float = 0
    whole: bool = False
    """Every term of the sum is a whole number."""
    divided: bool = False
    """The sum is then divided by `count`, so on the way it is that many times as large."""
    squares: Array | None = None
    """A sum of squares on the way, taken in at least float32, where it may overflow."""
    folded: Array | None = None
    """A factor that backends work out first. It and its products may be flushed to zero."""


class Answer(Struct, frozen=True):
    """One output of a reference, with whatever only the reference can know about it."""

    value: Array
    dtype: DType | None = None
    """Where the schema does not tie it to an input."""
    count: Array | float | None = None
    """The terms summed for each element, for the `sum` and `mean` error models."""
    terms: Terms | None = None
    """Takes the place of what the op's error model would work out."""
    error: Array | None = None
    """For ops of several steps: the sum of their bounds. Not judged where it is not finite."""
    between: tuple[Array, Array] | None = None
    """At a discontinuity: everything from the first to the second is right."""
    undefined: Array | bool | None = None
    """The elements for which the specification gives no answer."""
    verify: Verify | None = None
    """Judges by a property, where the result is not unique. `value` is then one right result."""
    other_shape: tuple[int, ...] | None = None
    """Where the text can be read as giving the same elements this shape."""


class Expected(Struct, frozen=True):
    """One tensor as a backend must return it."""

    value: Array
    """Rounded to the output's dtype."""
    centre: Array | None = None
    """In float64. None if only `value` itself is right."""
    allowed: Array | None = None
    """The greatest distance from `centre`, for each element."""
    undefined: Array | None = None
    resolution: float = 0
    """A bound this small proves something however small the output is."""
    signed_zeros: bool = False
    verify: Verify | None = None
    bounded: bool = True
    """False if an op on the way to it has no error model."""
    any_shape: bool = False
    """The shape itself depends on how the inputs round."""
    other_shape: tuple[int, ...] | None = None


type Tree = Expected | list[Tree] | dict[Any, Tree] | None
"""A tensor, a sequence, a map or an empty optional."""
_CONTAINERS = (list, dict)
_NO_LEAF = (list, dict, type(None))
_VALUE = attrgetter("value")


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    if isinstance(tree, list):
        return [
            map_leaves(function, part) if isinstance(part, _NO_LEAF) else function(part)
            for part in tree
        ]
    if isinstance(tree, dict):
        return {key: map_leaves(function, part) for key, part in tree.items()}
    return None if tree is None else function(tree)


def leaves(tree: Any) -> Iterator[Any]:
    if isinstance(tree, _CONTAINERS):
        for part in tree.values() if isinstance(tree, dict) else tree:
            if isinstance(part, _NO_LEAF):
                yield from leaves(part)
            else:
                yield part
    elif tree is not None:
        yield tree


def bytes_held(tree: Any) -> int:
    """Roughly. What is expected holds a value, a centre and a bound for each element."""
    held = 0
    for leaf in leaves(tree):
        held += 24 * leaf.value.size if type(leaf) is Expected else getattr(leaf, "nbytes", 0)
    return held


def values_of(tree: Any) -> Any:
    return map_leaves(_VALUE, tree)
