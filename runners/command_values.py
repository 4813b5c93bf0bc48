"""Values as the words of the command protocol, and back. See docs/protocol.md."""

import binascii
import math
import re
from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np

MOST_BYTES = 1 << 30
MOST_RANK = 32
MOST_NESTING = 8
_BYTES_A_VALUE = 256  # counted against the limit, so that a billion empty values are refused too
_BYTES_A_LINE = 480  # a terminal drops what is past 1,024 characters

_NARROW = {
    "float8e4m3fn": (ml_dtypes.float8_e4m3fn, 8),
    "float8e4m3fnuz": (ml_dtypes.float8_e4m3fnuz, 8),
    "float8e5m2": (ml_dtypes.float8_e5m2, 8),
    "float8e5m2fnuz": (ml_dtypes.float8_e5m2fnuz, 8),
    "float8e8m0": (ml_dtypes.float8_e8m0fnu, 8),
    "float6e2m3": (ml_dtypes.float6_e2m3fn, 6),
    "float6e3m2": (ml_dtypes.float6_e3m2fn, 6),
    "float4e2m1": (ml_dtypes.float4_e2m1fn, 4),
    **{f"{u}int{bits}": (f"{u}int{bits}", bits) for u in ("", "u") for bits in (4, 2)},
}
_PLAIN = (
    *(f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)),
    *("bool", "bfloat16", "float16", "float32", "float64", "complex64", "complex128"),
)
DTYPES: dict[str, np.dtype[Any]] = {
    **{name: np.dtype(name) for name in _PLAIN},
    **{name: np.dtype(type) for name, (type, _) in _NARROW.items()},
    "string": np.dtype(object),
}
_NAMES = {dtype: name for name, dtype in DTYPES.items()}


class ProtocolError(Exception):
    """The program wrote something that the protocol does not allow."""


def quoted(word: bytes) -> str:
    """Whole, since a secret in it must be masked before it is shortened."""
    return repr(word.decode(errors="replace"))


def _low_bits(data: bytes, dtype: str) -> bytes:
    if dtype not in _NARROW:
        return data
    return (np.frombuffer(data, np.uint8) & (1 << _NARROW[dtype][1]) - 1).tobytes()


def block(data: bytes | str) -> bytes:
    if isinstance(data, str):
        data = data.encode(errors="surrogateescape")
    return b"%d %b\n" % (len(data), binascii.hexlify(data, b"\n", -_BYTES_A_LINE))


def encoded(value: Any, type: str) -> Iterator[bytes]:
    """`type` is the input's: the entries of a map are plain numbers, which have no dtype."""
    if value is None:
        yield b"none\n"
    elif isinstance(value, list):
        yield b"sequence %d\n" % len(value)
        for part in value:
            yield from encoded(part, type)
    elif isinstance(value, dict):
        yield b"map %d\n" % len(value)
        ((keys, values),) = re.findall(r"map\((\w+),(\w+)\)", type)
        for key, part in value.items():
            yield from _tensor(np.asarray(key, DTYPES[keys]))
            yield from _tensor(np.asarray(part, DTYPES[values]))
    else:
        yield from _tensor(np.asarray(value))


def _tensor(array: Any) -> Iterator[bytes]:
    dtype = "string" if array.dtype.kind in "US" else _NAMES[array.dtype]
    yield " ".join(map(str, ("tensor", dtype, array.ndim, *array.shape))).encode() + b"\n"
    if dtype == "string":
        yield from map(block, array.flat)
    else:
        yield block(_low_bits(array.tobytes(), dtype))


class Decoder:
    """Reads one reply. A size is checked when it is announced, and memory is taken as data come."""

    def __init__(self, words: Iterator[bytes]) -> None:
        self._words = words
        self._left = MOST_BYTES

    def values(self, depth: int = 0) -> list[Any]:
        count = self._number("a count")
        self._spend(count * _BYTES_A_VALUE)
        return [self._value(depth) for _ in range(count)]

    def end(self) -> None:
        if (word := next(self._words)) != b"end":
            raise ProtocolError(f"expected `end`, got {quoted(word)}")

    def _spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise ProtocolError(f"the reply announces more than the limit of {MOST_BYTES} bytes")

    def _number(self, what: str) -> int:
        word = next(self._words)
        if not word.isdigit() or len(word) > 20:
            raise ProtocolError(f"expected {what}, got {quoted(word)}")
        return int(word)

    def _value(self, depth: int) -> Any:
        if depth > MOST_NESTING:
            raise ProtocolError(f"values are nested past the limit of {MOST_NESTING}")
        kind = next(self._words)
        if kind == b"tensor":
            return self._tensor()
        if kind == b"sequence":
            return self.values(depth + 1)
        if kind == b"map":
            return self._map(depth + 1)
        if kind != b"none":
            raise ProtocolError(f"expected tensor, sequence, map or none, got {quoted(kind)}")
        return None

    def _map(self, depth: int) -> dict[Any, Any]:
        count = self._number("a count")
        self._spend(2 * count * _BYTES_A_VALUE)
        entries = {}
        for _ in range(count):
            key = self._value(depth)
            if not isinstance(key, np.ndarray) or key.ndim or key.item() in entries:
                raise ProtocolError("the keys of a map must be distinct tensors of rank 0")
            entries[key.item()] = self._value(depth)
        return entries

    def _tensor(self) -> Any:
        word = next(self._words)
        name = word.decode(errors="replace")
        if name not in DTYPES:
            raise ProtocolError(f"expected a dtype such as float32, got {quoted(word)}")
        if (rank := self._number("a rank")) > MOST_RANK:
            raise ProtocolError(f"a rank of {rank} is past the limit of {MOST_RANK}")
        shape = [self._number("a dimension") for _ in range(rank)]
        # NumPy cannot hold even an empty array whose other sizes multiply to too much.
        if math.prod(filter(None, shape)) >> 56:
            raise ProtocolError(f"the shape {shape} is past the limit of {MOST_BYTES} bytes")
        count, dtype = math.prod(shape), DTYPES[name]
        if name == "string":
            self._spend(count * _BYTES_A_VALUE)
            texts = [self._block(self._number("a size")) for _ in range(count)]
            flat = np.array([text.decode(errors="surrogateescape") for text in texts], object)
            return flat.reshape(shape)
        size = self._number("a size")
        if size != count * dtype.itemsize:
            raise ProtocolError(f"{name}{shape} has {count * dtype.itemsize} bytes, not {size}")
        data = _low_bits(self._block(size), name)
        flat = np.frombuffer(data, np.uint8) != 0 if name == "bool" else np.frombuffer(data, dtype)
        return flat.reshape(shape)

    def _block(self, size: int) -> bytes:
        self._spend(size)
        parts, odd, missing = [], b"", 2 * size
        while missing > 0:
            word = next(self._words)
            missing -= len(word)
            digits = odd + word
            even = len(digits) & ~1
            odd = digits[even:]
            try:
                parts.append(binascii.unhexlify(digits[:even]))
            except binascii.Error:
                cause = f"expected hex digits in a block of {size} bytes, got {quoted(word)}"
                raise ProtocolError(cause) from None
        if missing:
            raise ProtocolError(f"a block of {size} bytes has too many digits")
        return b"".join(parts)
