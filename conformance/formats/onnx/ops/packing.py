"""Codes of a few bits, packed into words."""

import numpy as np
from msgspec import Struct

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE


class _Groups(Struct, frozen=True):
    """`size` codes are the digits of one number in base `radix`."""

    radix: int
    size: int

    @property
    def width(self) -> int:
        return int(self.radix**self.size - 1).bit_length()

    @property
    def weights(self) -> Array:
        return np.array([self.radix**place for place in range(self.size)], np.int64)

    def count(self, codes: int) -> int:
        return -(-codes // self.size)

    def words(self, codes: int, word_bits: int) -> int:
        return -(-self.count(codes) * self.width // word_bits)


def _groups(call: Call) -> _Groups:
    bits = call.get("bits")
    return _Groups(2**bits, 1) if bits else _Groups(call.get("radix"), call.get("group_size"))


def _resized(rows: Array, length: int) -> Array:
    """Each row cut short, or filled up with zeros."""
    resized = np.zeros((*rows.shape[:-1], length), rows.dtype)
    resized[..., : rows.shape[-1]] = rows[..., :length]
    return resized


def _recut(rows: Array, width: int, new_width: int, count: int) -> Array:
    """Read each row of `width`-bit numbers as `count` of `new_width` bits, low bits first."""
    *outer, length = rows.shape
    octets = rows.astype("<i8", order="C")[..., None].view(np.uint8)
    stream = np.unpackbits(octets, -1, width, "little").reshape(*outer, length * width)
    fields = _resized(stream, count * new_width).reshape(*outer, count, new_width)
    return _resized(np.packbits(fields, -1, "little"), 8).view("<i8")[..., 0]


@reference("Pack")
def pack(call: Call, x: Array) -> Array:
    groups, storage, axis = _groups(call), DTYPE_OF_CODE[call.get("output_type")], call.get("axis")
    if int(x.max(initial=0)) >= groups.radix:
        raise ValueError(f"{x.max()} is not a code below {groups.radix}")
    rows = np.moveaxis(x, axis, -1)
    *outer, length = rows.shape
    count = groups.count(length)
    digits = _resized(rows, count * groups.size).reshape(*outer, count, groups.size)
    words = _recut(
        digits @ groups.weights, groups.width, storage.bits, groups.words(length, storage.bits)
    )
    return np.moveaxis(words, -1, axis).astype(storage.numpy)


@reference("Unpack")
def unpack(call: Call, x: Array, count: Array) -> Array:
    groups, word_bits, axis, length = _groups(call), x.itemsize * 8, call.get("axis"), int(count)
    if length < 0 or x.shape[axis] != groups.words(length, word_bits):
        raise ValueError(f"{x.shape[axis]} words do not hold exactly {length} codes")
    numbers = _recut(np.moveaxis(x, axis, -1), word_bits, groups.width, groups.count(length))
    if int(numbers.max(initial=0)) >= groups.radix**groups.size:
        raise ValueError(f"{numbers.max()} is not {groups.size} digits in base {groups.radix}")
    digits = numbers[..., None] // groups.weights % groups.radix
    rows = digits.reshape(*numbers.shape[:-1], numbers.shape[-1] * groups.size)
    return np.ascontiguousarray(np.moveaxis(rows[..., :length], -1, axis), np.uint8)
