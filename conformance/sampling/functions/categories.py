"""Keys, tokens and texts for the ops that look things up."""

import itertools
import math
import random
from collections.abc import Callable, Sequence
from typing import Any

from conformance.casefile.limits import check_steps
from conformance.dtypes import type_named

_TEXTS = ("a", "b", "A", "", "ab", "a ", "0", "é", "e\u0301", "日本語", "x" * 40, "x" * 39 + "y")
# Pairs that fall together in a narrower type.
_WHOLE = (1, 0, -1, 2, 257, 2**16 + 1, 2**24, 2**24 + 1, 2**32 + 1, 2**53, 2**53 + 1)
_FRACTIONS = (1.0, 0.0, -0.0, -1.0, 0.5, 1 + 2**-23, 2.0**-126, math.inf, -math.inf, math.nan)


def category_pool(dtype: str, count: int) -> list[Any]:
    """More than `count` distinct values of a dtype, many of them easy to confuse."""
    check_steps(count)
    element = type_named(dtype).element
    others = range(3, count + 4)
    if element.kind == "string":
        return [*_TEXTS, *(f"key {n}" for n in others)]
    if element.kind == "float":
        finer = [1 + 2**-52, 1e300] if element.bits == 64 else []
        return [*_FRACTIONS, *finer, *(n / 2 for n in others)]
    held = [number for number in _WHOLE if number < element.max]
    return list(dict.fromkeys([*held, element.min, element.max, *others]))


def pooled_grams(tokens: Sequence[Any], counts: Sequence[int], seed: int) -> list[Any]:
    """So many distinct 1-grams, then 2-grams and so on, of these tokens, in one flat list."""
    check_steps(len(counts), len(counts), *[len(tokens)] * len(counts))
    order = random.Random(seed)
    return [
        token
        for length, count in enumerate(counts, 1)
        for gram in order.sample(list(itertools.product(tokens, repeat=length)), count)
        for token in gram
    ]


def texts_up_to(length: int, alphabet: str) -> list[str]:
    """Every text of at most this length, shortest first."""
    check_steps(length, length)
    check_steps(length, *[len(alphabet)] * length)
    spellings = (itertools.product(alphabet, repeat=n) for n in range(length + 1))
    return ["".join(letters) for letters in itertools.chain(*spellings)]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (category_pool, pooled_grams, texts_up_to)
}
