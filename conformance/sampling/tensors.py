"""Turns what a description says of a tensor into an array."""

import math
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from conformance.casefile.limits import (
    MOST_COMPUTED_ELEMENTS,
    MOST_ELEMENTS,
    MOST_ELEMENTS_IN_ALL_INPUTS,
    check_limit,
)
from conformance.dtypes import Array, DType, ValueType, as_wide, dtype_of
from conformance.errors import unknown
from conformance.sampling.profiles import Filler

_FILL_KEYS = ("range", "whole", "nonzero", "finite")
TENSOR_KEYS = ("shape", "values", "among", "dtype", *_FILL_KEYS, "constant", "empty", "when")
_LIMIT_KEYS = frozenset({*_FILL_KEYS, "constant"})
_ROWS = (list, tuple)
_NO_ELEMENTS = frozenset({list, dict, type(None)})
_LONGEST_SEQUENCE = 3
_FEWEST_COUNTED = 256
_elements_made = WeakKeyDictionary[Filler, int]()
"""A filler serves one sample."""


def as_spec(arg: Any) -> Mapping[str, Any]:
    """A bare number or list is short for `{values: ...}`."""
    if not isinstance(arg, dict):
        return {"values": arg}
    for key in arg:
        if key not in TENSOR_KEYS:
            raise ValueError(unknown("key", key, TENSOR_KEYS))
    return arg


def limits_of(arg: Any) -> dict[str, Any] | None:
    """What any contents of this tensor must keep to; None if it states its contents."""
    if not isinstance(arg, dict) or "values" in arg or arg.get("among"):
        return None
    return {key: value for key, value in arg.items() if key in _LIMIT_KEYS and value}


def keeps_to(limits: Mapping[str, Any], data: Array) -> bool:
    if not limits:
        return True
    if data.dtype == object or data.dtype.kind == "c":
        return False
    numbers = as_wide(data)
    low, high = limits.get("range") or (-np.inf, np.inf)
    # With room to spare: the backend's own value may be a little off.
    room = 0.05 * np.abs(numbers) + 0.01 if dtype_of(data).inexact else 0
    inside = (numbers - room >= low) & (numbers + room < high) & (np.abs(numbers) < 2.0**20)
    if limits.get("nonzero"):
        inside &= np.abs(numbers) > room
    return bool(inside.all()) and not (limits.get("whole") and dtype_of(data).inexact)


def is_absent(arg: Any) -> bool:
    return arg is None or (isinstance(arg, dict) and arg.get("values", ...) is None)


def is_tensor_list(arg: Any) -> bool:
    return isinstance(arg, list) and all(isinstance(part, dict) or part is None for part in arg)


def make_data(arg: Any, type: ValueType, filler: Filler) -> Any:
    """An array or, for container types, a list, a map or None."""
    if type.inner is None:
        return _make_array(as_spec(arg), type.element, filler)
    if type.container == "seq" and is_tensor_list(arg):
        return [make_data(part, type.inner, filler) for part in arg if part is not None]
    spec = {} if is_tensor_list(arg) else as_spec(arg)
    if type.container == "optional":
        empty = spec.get("empty")
        if empty is None:
            empty = "shape" in spec and "values" not in spec and filler.chance(0.25)
        return None if empty else make_data(arg, type.inner, filler)
    if "values" in spec:
        return literal(spec["values"], type)
    length = 0 if spec.get("empty") else 1 + filler.below(_LONGEST_SEQUENCE)
    return [make_data(spec, type.inner, filler) for _ in range(length)]


def literal(values: Any, type: ValueType) -> Any:
    if type.inner is None:
        return _literal_array(values, type.element)
    if type.container == "optional":
        return None if values is None else literal(values, type.inner)
    if type.container == "map":
        return {key: literal(part, type.inner).item() for key, part in values.items()}
    return [literal(part, type.inner) for part in values]


def _make_array(spec: Mapping[str, Any], dtype: DType, filler: Filler) -> Array:
    shape = spec.get("shape")
    if shape is not None:
        if not _is_shape(shape):
            raise ValueError(f"a shape is a list of whole numbers from 0, not {shape!r}")
        if (count := math.prod(shape) or math.prod(filter(None, shape))) >= _FEWEST_COUNTED:
            _count_elements(count, shape, filler)
    if "values" in spec:
        array = _literal_array(spec["values"], dtype)
        if shape is None:
            return array
        return np.full(shape, array, array.dtype) if array.ndim == 0 else array.reshape(shape)
    if shape is None:
        raise ValueError("a tensor needs `shape` or `values`")
    if spec.get("among") is not None:
        return filler.among(_literal_array(spec["among"], dtype), tuple(shape))
    limits = spec.get("range")
    if limits is not None and not _is_range(limits):
        raise ValueError(f"a range is [low, high] with low below high, not {limits!r}")
    return filler.fill(dtype, tuple(shape), **{key: spec[key] for key in _FILL_KEYS if key in spec})


def _count_elements(count: int, shape: Any, filler: Filler) -> None:
    check_limit(count, MOST_ELEMENTS, f"elements in a tensor, with the shape {shape}")
    _elements_made[filler] = _elements_made.get(filler, 0) + count
    check_limit(_elements_made[filler], MOST_ELEMENTS_IN_ALL_INPUTS, "elements in all inputs")


def _is_shape(shape: Any) -> bool:
    return type(shape) in _ROWS and not [n for n in shape if type(n) is not int or n < 0]


def _is_range(limits: Any) -> bool:
    is_pair = type(limits) in _ROWS and len(limits) == 2
    return is_pair and str not in map(type, limits) and bool(limits[0] < limits[1])


def _literal_array(values: Any, dtype: DType) -> Array:
    # An expression can repeat one row, and the list of those, at almost no cost to itself.
    count, row = 1, values
    while type(row) in _ROWS and row:
        count, row = count * len(row), row[0]
    check_limit(count, MOST_COMPUTED_ELEMENTS, "stated values in a tensor")
    given = np.array(values, object)
    elements = given.ravel().tolist()
    if not _NO_ELEMENTS.isdisjoint(map(type, elements)):
        raise ValueError("the values must be numbers or text, in rows of equal length")
    if dtype.kind == "string":
        return np.array([str(element) for element in elements], object).reshape(given.shape)
    if dtype.inexact:
        wide = given.astype(np.complex128 if dtype.kind == "complex" else np.float64)
        return wide.astype(dtype.numpy)
    low, high = (0, 1) if dtype.kind == "bool" else (dtype.min, dtype.max)
    for element in elements:
        if isinstance(element, str) or not low <= element <= high or element != int(element):
            raise ValueError(f"{element!r} is not a value of {dtype.name}")
    return np.array([int(element) for element in elements], dtype.numpy).reshape(given.shape)
