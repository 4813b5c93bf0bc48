"""Contents for quantized and packed tensors."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.casefile.limits import MOST_INTEGER_BITS, check_limit, check_steps
from conformance.dtypes import dtype_named

_LONGEST_ROW = 1 << 16


def codes_within(dtype: str, reach: int) -> list[float]:
    """The type's whole numbers from -reach to reach - 1 and, for a float type, a few fractions."""
    held = dtype_named(dtype)
    wholes = range(int(max(held.min, -reach)), int(min(held.max, reach - 1)) + 1)
    check_steps(wholes.stop - wholes.start)
    return [*wholes, *([0.125, -0.375, 1.5] if held.inexact else [])]


def largest_group(radix: int) -> int:
    """The most digits in base `radix` that Pack allows in one group."""
    return next(size for size in range(63) if radix ** (size + 1) >= 2**63)


def packed_rows(
    rows: Sequence[int], count: int, radix: int, group_size: int, dtype: str, axis: int, seed: int
) -> list[int]:
    """Valid words for `count` codes along `axis`, flat, with noise in what Unpack must ignore."""
    noise, storage = random.Random(seed), dtype_named(dtype)
    words = packed_length(count, radix, group_size, dtype)
    check_steps(*rows, max(count, words))
    check_limit(count, _LONGEST_ROW, "codes in a row")
    limit = radix**group_size
    width, groups = (limit - 1).bit_length(), -(-count // group_size)
    data = bytearray()
    for _ in range(math.prod(rows)):
        stream = noise.getrandbits(words * storage.bits - groups * width)
        for _ in range(groups):
            stream = stream << width | noise.randrange(limit)
        data += stream.to_bytes(words * storage.bits // 8, "little")
    array = np.frombuffer(data, storage.numpy.newbyteorder("<")).reshape(*rows, words)
    return list(np.moveaxis(array, -1, axis).ravel().tolist())


def packed_length(count: int, radix: int, group_size: int, dtype: str) -> int:
    """How many words of the type hold `count` codes."""
    check_limit(group_size * radix.bit_length(), MOST_INTEGER_BITS, "bits in a whole number")
    width = int(radix**group_size - 1).bit_length()
    return -(-math.ceil(count / group_size) * width // dtype_named(dtype).bits)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (codes_within, largest_group, packed_length, packed_rows)
}
