"""Numbers, lists, text and dtypes."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from conformance.casefile.limits import (
    MOST_FUNCTION_STEPS,
    MOST_INTEGER_BITS,
    check_limit,
    check_steps,
)
from conformance.dtypes import dtype_named, type_named

_MOST_DIGITS = 400


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    check_limit(len(numbers[: MOST_FUNCTION_STEPS + 1]), MOST_FUNCTION_STEPS, "numbers in a range")
    return list(numbers)


def product(numbers: Iterable[Any]) -> Any:
    result: Any = 1
    for number in numbers:
        if type(number) in (list, tuple, str, bytes):
            raise TypeError("a product is of numbers")
        result *= number
        if type(result) is int and result.bit_length() > MOST_INTEGER_BITS:
            raise ValueError(f"past the limit of {MOST_INTEGER_BITS:,} bits in a whole number")
    return result


def _sum(items: Sequence[Any], start: Any = 0) -> Any:
    if not isinstance(start, list | tuple):
        return sum(items, start)
    check_steps(sum(map(len, items)))
    return type(start)(itertools.chain(start, *items))


def _round(number: float, digits: int | None = None) -> float:
    check_limit(abs(digits or 0), _MOST_DIGITS, "digits to round to")
    return round(number, digits)


def _join(texts: Sequence[str], separator: str = "") -> str:
    check_steps(sum(map(len, texts)) + len(texts) * len(separator))
    return separator.join(texts)


def _proto_name(dtype: str) -> str:
    name = dtype_named(dtype).name
    return {"float32": "FLOAT", "float64": "DOUBLE"}.get(name, name.upper())


def _replaced(items: Sequence[Any], index: int, item: Any) -> list[Any]:
    result = list(items)
    result[index] = item
    return result


def _without(items: Sequence[Any], *indices: int) -> list[Any]:
    dropped = {range(len(items))[index] for index in indices}
    return [item for index, item in enumerate(items) if index not in dropped]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (abs, all, any, len, max, min, sorted)},
    **{function.__name__: function for function in (math.ceil, math.floor, math.sqrt)},
    "round": _round,
    "sum": _sum,
    "int": int,
    "float": float,
    "str": str,
    "bool": bool,
    "list": list,
    "set": set,
    "range": _range,
    "zip": lambda *lists: [list(row) for row in zip(*lists)],
    "enumerate": lambda items: [list(row) for row in enumerate(items)],
    "reversed": lambda items: list(reversed(items)),
    "count": lambda items, item: list(items).count(item),
    "join": _join,
    "upper": lambda text: text.upper(),
    "product": product,
    "replaced": _replaced,
    "without": _without,
    "broadcast_shape": lambda *shapes: list(np.broadcast_shapes(*map(tuple, shapes))),
    "proto_name": _proto_name,
    "tensor": lambda **keys: keys,
    "kind": lambda type: type_named(type).element.kind,
    "bits": lambda type: type_named(type).element.bits,
    "least": lambda type: type_named(type).element.min,
    "greatest": lambda type: type_named(type).element.max,
}
