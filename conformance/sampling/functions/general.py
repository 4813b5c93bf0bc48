"""Numbers, lists, text and dtypes."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.dtypes import type_named

_LONGEST_RANGE = 1_000_000


def _range(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    if len(numbers) > _LONGEST_RANGE:
        raise ValueError(f"a range may hold at most {_LONGEST_RANGE} numbers")
    return list(numbers)


def _replaced(items: Sequence[Any], index: int, item: Any) -> list[Any]:
    result = list(items)
    result[index] = item
    return result


def _without(items: Sequence[Any], *indices: int) -> list[Any]:
    dropped = {range(len(items))[index] for index in indices}
    return [item for index, item in enumerate(items) if index not in dropped]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (abs, all, any, len, max, min, round, sorted)},
    **{function.__name__: function for function in (math.ceil, math.floor, math.sqrt)},
    "sum": sum,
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
    "join": lambda texts, separator="": separator.join(texts),
    "upper": lambda text: text.upper(),
    "product": math.prod,
    "replaced": _replaced,
    "without": _without,
    "broadcast_shape": lambda *shapes: list(np.broadcast_shapes(*map(tuple, shapes))),
    "proto_name": lambda dtype: {"float32": "FLOAT", "float64": "DOUBLE"}.get(dtype, dtype.upper()),
    "tensor": lambda **keys: keys,
    "kind": lambda type: type_named(type).element.kind,
    "bits": lambda type: type_named(type).element.bits,
    "least": lambda type: type_named(type).element.min,
    "greatest": lambda type: type_named(type).element.max,
}
