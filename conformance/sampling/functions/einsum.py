"""Einsum equations, and the shapes that fit them."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from conformance.casefile.limits import check_steps

_ELLIPSIS = "..."


def einsum_equation(
    terms: Sequence[Sequence[str]], output: Sequence[str] | None, gap: str = ""
) -> str:
    """A valid equation from any symbols. With no `output`, it has the implicit form."""
    check_steps(len(output or ()), sum(map(len, terms)))

    def spelt(term: Sequence[str]) -> str:
        check_steps(len(terms), sum(map(len, term)), len(gap))
        before, ellipsis, after = "".join(term).partition(_ELLIPSIS)
        return gap.join(_symbols(before + ellipsis + after.replace(_ELLIPSIS, "")))

    left = f",{gap}".join(map(spelt, terms))
    if output is None:
        return left
    # The text does not say that an ellipsis can be summed over, so the output keeps it.
    kept = [symbol for symbol in dict.fromkeys([*output, _ELLIPSIS]) if symbol in left]
    return f"{left}{gap}->{gap}{spelt(kept)}"


def _symbols(term: str) -> list[str]:
    return re.findall(r"\.\.\.|[A-Za-z]", term)


def einsum_terms(equation: str) -> list[list[str]]:
    """The symbols of each operand: letters, and "..."."""
    return [_symbols(term) for term in equation.partition("->")[0].split(",")]


def einsum_sizes(term: Sequence[str], shape: Sequence[int]) -> dict[str, list[int]]:
    """The sizes that each symbol stands for. A repeated letter takes those of its first place."""
    check_steps(len(term), len(shape))
    sizes: dict[str, list[int]] = {}
    start = 0
    for symbol in term:
        width = len(shape) - len(term) + 1 if symbol == _ELLIPSIS else 1
        sizes.setdefault(symbol, list(shape[start : start + width]))
        start += width
    return sizes


def einsum_shape(term: Sequence[str], *sizes: Any) -> list[int]:
    """The shape of an operand, from maps or pairs of symbols and sizes. Later ones prevail."""
    known = {symbol: run for source in sizes for symbol, run in dict(source).items()}
    check_steps(sum(len(known[symbol]) for symbol in term))
    return [size for symbol in term for size in known[symbol]]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (einsum_equation, einsum_terms, einsum_sizes, einsum_shape)
}
