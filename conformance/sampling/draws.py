"""The functions of an expression that make a choice."""

import itertools
import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from conformance.casefile.expressions import expressions_in
from conformance.casefile.limits import check_steps
from conformance.sampling.choices import Chooser

_POPS_THAT_COST_A_PASS = 100_000


@dataclass(frozen=True)
class Scale:
    """How large the drawn shapes are."""

    sizes: tuple[int, ...]
    """Ascending, and repeated for weight."""
    elements: int
    one_empty_in: int = 8
    largest_sides: float = math.inf
    """How many sides of one sample may have the largest size, before a later draw avoids it."""


_SMALL = (1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6)
_AROUND_BLOCKS = (7, 8, 9, 16, 17, 33, 64, 65)
_OF_NETWORKS = (14, 28, 32, 56, 112, 128, 197, 224, 256, 512, 768, 1000)
ORDINARY = Scale(_SMALL + _AROUND_BLOCKS, 4096)
LARGE = Scale(tuple(sorted(_SMALL + _AROUND_BLOCKS + _OF_NETWORKS)), 160_000)
EMPTY = Scale(_SMALL, 4096, one_empty_in=1)
LONG = Scale((3, 300, 300, 300), 100_000, largest_sides=2)
"""Past an index of one byte, and past the size at which runtimes split work among threads."""


class Draws:
    def __init__(self, chooser: Chooser, scale: Scale) -> None:
        self.chooser = chooser
        self.scale = scale
        self.hints: Sequence[int] = ()
        """Sizes that are likely to meet the pins of a case."""
        self.largest_sides = 0
        """Those drawn for this sample so far."""
        self.begin("")

    def begin(self, param: str) -> None:
        self._param = param
        self._position = 0

    def _index(self, count: int) -> int:
        if count < 1:
            raise ValueError("there is nothing to choose from")
        self._position += 1
        return self.chooser.index(count, (self._param, self._position)) if count > 1 else 0

    def _is_empty(self) -> bool:
        return self._index(self.scale.one_empty_in) == self.scale.one_empty_in - 1

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self._index(len(options))]

    def one_of[T](self, *options: T) -> T:
        return self.pick(options)

    def maybe[T](self, value: T) -> T | None:
        return self.pick((None, value, value))

    def integer(self, low: int, high: int, cap: int | None = None) -> int:
        hinted = self.hints and [hint for hint in self.hints if low <= hint <= high]
        if hinted and self._index(2):
            return self.pick(hinted)
        if cap is not None:
            high = min(high, max(cap, low))
        offset = self._index(high - low + 1)
        if low >= 0:
            return low + offset
        return offset if offset <= high else high - offset

    def real(self, low: float, high: float) -> float:
        return float(f"{low + (high - low) * self._index(1001) / 1000:.6g}")

    def size(self, low: int = 1, high: float = math.inf, cap: float = math.inf) -> int:
        size = self._size(low, high, cap)
        self.largest_sides += size == self.scale.sizes[-1]
        return size

    def _size(self, low: int, high: float, cap: float) -> int:
        if self.largest_sides >= self.scale.largest_sides:
            cap = min(cap, self.scale.sizes[-1] - 1)
        hinted = self.hints and [hint for hint in self.hints if max(low, 1) <= hint <= high]
        if hinted and self._index(2):
            return self.pick(hinted)
        if low == 0 and (high == 0 or self._is_empty()):
            return 0
        if low > high:
            raise ValueError("there is nothing to choose from")
        sizes = self.scale.sizes
        if low > 1 or min(high, cap) < sizes[-1]:
            sizes = sizes[bisect_left(sizes, low) : bisect_right(sizes, min(high, cap))] or (low,)
        return self.pick(sizes)

    def dims(self, low: int, high: int, empty: bool = False, cap: float = math.inf) -> list[int]:
        check_steps(high, high, high)
        shape = [self._size(1, math.inf, cap) for _ in range(self.integer(low, high))]
        while math.prod(shape) > self.scale.elements:
            large = [axis for axis, size in enumerate(shape) if size > 2]
            if len(large) < 2 and (not large or shape[large[0]] in self.hints):
                break
            axis = self.pick(large)
            shape[axis] = shape[axis] % 2 + 1
        self.largest_sides += shape.count(self.scale.sizes[-1])
        if empty and shape and self._is_empty():
            shape[self._index(len(shape))] = 0
        return shape

    def axis_of(self, shape: Sequence[Any], negative: bool = True) -> int:
        return self.integer(-len(shape) if negative else 0, len(shape) - 1)

    def axes_of(
        self, shape: Sequence[Any], negative: bool = True, least: int = 1, most: int | None = None
    ) -> list[int]:
        rank = len(shape)
        axes = self.sample(range(rank), self.integer(least, rank if most is None else most))
        return [axis - rank * self._index(2) for axis in axes] if negative else axes

    def sample[T](self, options: Sequence[T], count: int) -> list[T]:
        check_steps(len(options), 1 + count / _POPS_THAT_COST_A_PASS)
        remaining = list(options)
        return [remaining.pop(self._index(len(remaining))) for _ in range(count)]

    def permutation(self, count: int) -> list[int]:
        return self.sample(range(count), count)

    def divisor_of(self, number: int) -> int:
        check_steps(math.isqrt(number))
        low = [d for d in range(1, math.isqrt(number) + 1) if number % d == 0] or [1]
        return self.pick(sorted({*low, *(number // d or 1 for d in low)}))

    def partition(self, total: int, parts: int | None = None, empty: bool = False) -> list[int]:
        if parts is None:
            parts = self.integer(1, 4 if empty else min(total, 4))
        check_steps(parts)
        if empty:
            cuts = [self.integer(0, total) for _ in range(parts - 1)]
        else:
            cuts = self.sample(range(1, total), parts - 1)
        return [end - start for start, end in itertools.pairwise([0, *sorted(cuts), total])]

    def factors(self, number: int, most: int = 4) -> list[int]:
        """A shape with this many elements."""
        check_steps(most, most)
        rank = self.integer(0 if number == 1 else 1, most)
        shape = []
        for _ in range(rank - 1):
            shape.append(self.divisor_of(number) if number else self.integer(1, 3))
            number //= shape[-1]
        return self.sample([*shape, number], rank)

    def broadcastable(self, shape: Sequence[int], grow: bool = True) -> list[int]:
        """A shape that broadcasts with this one or, without `grow`, to it."""
        if not self._index(4):
            return list(shape)
        rank = self.integer(0, len(shape) + grow)
        aligned = [1, *shape][len(shape) + 1 - rank :]
        # 1 against 0 gives 0, which is not the larger of the two.
        return [
            self.integer(1, 3) if n == 1 and grow else self.pick((n, n or 1, 1)) for n in aligned
        ]


DRAW_NAMES = frozenset(name for name in vars(Draws) if name[0] != "_") - {"begin"}


def has_draws(template: Any) -> bool:
    return any(part.functions & DRAW_NAMES for part in expressions_in(template))
