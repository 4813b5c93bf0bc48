"""Tensor contents, from a seed and a value profile."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from conformance.accuracy.bounds import Arithmetic
from conformance.dtypes import DTYPES, Array, DType

PROFILES = ("ordinary", "whole", "small", "wide", "cancelling", "ties", "magic", "big", "special")
PROVABLE_PROFILES = ("whole", "sparse")
"""Tried in turn when a sample's own profile leaves too wide a bound."""

_WORDS = ("a", "b", "", "Ab", "onnx", "two words", " padded ", "é", "日本語", "0", "x" * 40)
# Just past what float32, int32 and float64 can hold.
_BIG = (2**8 + 1, 2**11 + 1, 2**24 + 1, 2**31 - 1, 2**31 + 1, 2**32 + 3, 2**53 + 1, 2**61 + 1)
_Shape = tuple[int, ...]


class Filler:
    """Fills the tensors of one sample in turn, so that later ones can echo earlier ones."""

    def __init__(self, seed: int, profile: str, arithmetic: Arithmetic) -> None:
        self._random = np.random.Generator(np.random.PCG64(seed))
        self._profile = profile
        self._arithmetic = arithmetic
        self._previous: Array | None = None

    def chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def below(self, count: int) -> int:
        return int(self._random.random() * count)

    def among(self, options: Any, shape: _Shape) -> Array:
        return np.asarray(options[self._whole(0, len(options), shape)], options.dtype)

    def _whole(self, low: int, high: int, shape: _Shape) -> Array:
        # Several times as fast as `integers` on small tensors.
        return np.asarray(self._random.random(shape) * (high - low)).astype(np.int64) + low

    def _mixed(self, usual: Array, rare: Array, share: float) -> Array:
        return np.where(
            self._random.random(usual.shape) < share, self.among(rare, usual.shape), usual
        )

    def fill(
        self,
        dtype: DType,
        shape: _Shape,
        range: Sequence[float] | None = None,
        whole: bool = False,
        nonzero: bool = False,
        finite: bool = False,
    ) -> Array:
        if self._arithmetic.lowers(dtype):
            # Values that the backend holds exactly, or ties and comparisons could not be judged.
            held = self._arithmetic.held_in(dtype)
            return self.fill(held, shape, range, whole, nonzero, finite).astype(dtype.numpy)
        if dtype.kind == "string":
            return self.among(np.array(_WORDS, object), shape)
        if dtype.kind == "bool":
            return np.asarray(self._random.random(shape) < (1 if nonzero else 0.5))
        if dtype.kind == "complex":
            part = DTYPES[f"float{dtype.bits}"]
            real, imaginary = (self.fill(part, shape, range, whole, nonzero, True) for _ in "ri")
            return np.asarray(real + 1j * imaginary, dtype.numpy)
        if dtype.kind == "int":
            values = self._integers(dtype, shape, range)
        else:
            values = self._floats(dtype, shape, range, whole, finite)
        if nonzero:
            values = np.where(values == 0, 1 if range is None or range[1] > 1 else range[0], values)
        self._previous = values
        return np.asarray(values).astype(dtype.numpy)

    def _echo(self, shape: _Shape, kind: str) -> Array | None:
        """The previous operand, where the profile asks for equal or opposite ones."""
        previous = self._previous
        if self._profile not in ("magic", "cancelling") or previous is None:
            return None
        if previous.shape != shape or previous.dtype.kind != kind or self.chance(0.5):
            return None
        return previous if self._profile == "magic" or kind == "u" else np.asarray(-previous)

    def _floats(
        self, dtype: DType, shape: _Shape, range: Sequence[float] | None, whole: bool, finite: bool
    ) -> Array:
        values = self._echo(shape, "f")
        if values is None:
            values = np.asarray(self._float_profile(dtype, shape), np.float64)
        if finite and self._profile in ("special", "big"):
            values = np.where(np.abs(values) < min(dtype.max, 2.0**20), values, 1.0)
        if self._arithmetic.fused and dtype.bits >= 16:
            # An optimizer may multiply any two operands first, and that must not overflow.
            huge = np.isfinite(values) & (np.abs(values) > math.sqrt(dtype.max) / 2)
            values = np.where(huge, np.sign(values), values)
        if dtype.min > 0:
            values = np.maximum(np.abs(values), dtype.min)
        if range is None:
            return np.floor(values) if whole else values
        low, high = range
        if math.isfinite(high - low):
            fallback = self._random.uniform(low, high, shape)
            if self._profile == "ordinary":
                values = fallback
        else:
            away = np.abs(self._random.standard_normal(shape))
            fallback = low + away if math.isfinite(low) else min(high, 4) - away - 2.0**-4
        if self._profile in PROVABLE_PROFILES and high - low >= 1:
            fallback = np.ceil(np.asarray(fallback) - 1).clip(math.ceil(max(low, -1e300)))

        def inside(candidates: Array) -> Array:
            held = candidates.astype(dtype.numpy).astype(np.float64)
            return np.asarray((held >= low) & ((held < high) | (high == math.inf)))

        values = np.where(inside(values), values, np.where(inside(-values), -values, fallback))
        if whole:
            values = np.maximum(np.floor(values), np.ceil(low))
        middle = (low + high) / 2 if math.isfinite(high - low) else min(max(low + 1, 0), high - 1)
        return np.where(inside(np.asarray(values)), values, np.floor(middle) if whole else middle)

    def _float_profile(self, dtype: DType, shape: _Shape) -> Any:
        random, profile = self._random, self._profile
        if profile in _FROM_TABLE:
            return self._from_table(shape)
        if profile == "ties":
            return self._whole(-5, 6, shape) / 2
        if dtype.bits <= 8:
            return self.among(_every_value(dtype, profile == "special"), shape)
        normal = random.standard_normal(shape)
        narrow = dtype.max < 1e5
        if profile == "small":
            return normal * (2.0**-6 if narrow else 2.0**-10)
        if profile == "wide":
            reach = 6 if narrow else 20
            return np.copysign(np.exp2(random.uniform(-reach, reach, shape)), normal)
        if profile == "cancelling":
            offset = 8.0 if dtype.bits == 16 else 1024.0
            signs = 1 if self.chance(0.5) else 2 * self._whole(0, 2, shape) - 1
            return normal + offset * signs
        if profile == "big":
            return self._mixed(np.rint(normal * 4), _big_values(dtype).astype(np.float64), 0.25)
        if profile == "special":
            if self._previous is not None and self.chance(0.25):
                return np.zeros(shape)  # an optimizer may take it to absorb NaN and infinity
            edges = [
                0.0,
                -0.0,
                np.inf,
                -np.inf,
                np.nan,
                dtype.max,
                dtype.min,
                dtype.smallest_normal,
            ]
            return self._with_edges(np.asarray(normal), np.array(edges))
        return normal

    def _with_edges(self, usual: Array, edges: Array) -> Array:
        """The first operand holds each once, so that a small one has them and a large one's sums
        are not all NaN. Later operands hold many, so that edges meet."""
        if self._previous is not None:
            return self._mixed(usual, edges, 0.25)
        if usual.size < len(edges):
            edges = edges[np.argsort(np.isfinite(edges) + 2 * self._random.random(len(edges)))]
        if self.chance(0.25):
            usual = self._mixed(usual, edges, 0.25)
        places = self._random.permutation(usual.size)[: len(edges)]
        usual.flat[places] = edges[: len(places)]
        return usual

    def _from_table(self, shape: _Shape) -> Array:
        table = _FROM_TABLE[self._profile]
        if self._profile == "magic" and self.chance(0.5):
            return np.full(shape, self.among(table, ()))
        return self.among(table, shape)

    def _integers(self, dtype: DType, shape: _Shape, range: Sequence[float] | None) -> Array:
        wide: Any = np.uint64 if dtype.name == "uint64" else np.int64
        low, high = int(dtype.min), int(dtype.max)
        if range is not None:
            low, high = math.ceil(max(range[0], low)), math.ceil(min(range[1], high + 1)) - 1
        if low > high:
            raise ValueError(f"no {dtype.name} lies in the range {range}")
        values = self._echo(shape, np.dtype(wide).kind)
        if range is not None and self._profile == "ordinary" and high - low < 1 << 16:
            values = self._whole(low, high + 1, shape).astype(wide)
        elif values is None:
            values = self._integer_profile(dtype, shape, wide)
        outside = (values < low) | (values > high)
        if not outside.any():
            return values
        start = min(max(low, -3), max(high - 6, low))
        near_zero = self._whole(0, min(high - start, 6) + 1, shape).astype(wide) + wide(start)
        return np.where(outside, near_zero, values)

    def _integer_profile(self, dtype: DType, shape: _Shape, wide: Any) -> Array:
        profile = self._profile
        signed: Callable[[Array], Array] = np.asarray if dtype.min else np.abs
        if profile in _FROM_TABLE:
            return np.asarray(signed(self._from_table(shape)), wide)
        if profile == "wide":
            full = self._random.integers(int(dtype.min), int(dtype.max), shape, wide, endpoint=True)
            return np.asarray(full >> self._whole(0, dtype.bits, shape).astype(wide))
        reach = 2 if profile in ("small", "ties", "big") else 11 if dtype.bits <= 8 else 100
        values = np.asarray(signed(self._whole(-reach, reach + 1, shape)), wide)
        if profile == "big":
            # Large in one operand and small in the next, so that most results still fit.
            previous = self._previous
            values = self._mixed(
                values, _big_values(dtype).astype(wide), 0.4 if previous is None else 0.1
            )
            if previous is None or previous.dtype != wide or not previous.size:
                return values
            # Neighbours of the other operand's elements, which a float cannot tell from them.
            beside = np.resize(previous - np.sign(previous), shape)
            return np.where(self._random.random(shape) < 0.25, beside, values)
        if profile == "special":
            return self._mixed(
                values, np.array([dtype.min, dtype.max, dtype.max - 1, 0, 1], wide), 0.25
            )
        return values


_FROM_TABLE = {
    "whole": np.array([0, 1, -1, 2, -2, 3, -3, 1, -1]),
    "sparse": np.array([0] * 6 + [1, -1]),
    "magic": np.array([0, 1, 2, -1]),
}


@cache
def _big_values(dtype: DType) -> Array:
    held = [number for number in _BIG if number < dtype.max][-6:] or [int(dtype.max) - 1]
    return np.array(held + [-number for number in held if dtype.min < 0], object)


@cache
def _every_value(dtype: DType, special: bool) -> Array:
    values = np.arange(2**dtype.bits, dtype=np.uint8).view(dtype.numpy).astype(np.float64)
    finite = values[np.isfinite(values)]
    edges = [*values[~np.isfinite(values)], dtype.max, dtype.min]
    return np.concatenate([finite, np.resize(edges, len(finite) // 3)]) if special else finite
