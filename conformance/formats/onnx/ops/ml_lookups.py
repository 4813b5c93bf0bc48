"""The ops of ai.onnx.ml that look up categories, or convert between maps and tensors."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array, type_named
from conformance.formats.onnx.ops.casting import converted
from conformance.formats.onnx.ops.ml_scores import class_labels
from conformance.formats.onnx.registry import Call, reference

_LISTS: dict[str, Any] = {"string": object, "int64": np.int64, "float": np.float32}
"""The word for a type in the name of an attribute."""


def _positions(keys: Iterable[Any], x: Array) -> Array:
    """Where each element last stands among the keys; -1 if nowhere."""
    table = {key: position for position, key in enumerate(keys)}
    return np.array([table.get(item, -1) for item in x.ravel().tolist()], np.int64).reshape(x.shape)


def _taken(values: Array, positions: Array, default: Any) -> Array:
    return np.asarray(np.append(values, np.array(default, values.dtype))[positions], values.dtype)


def _between_text_and_numbers(call: Call, x: Array, texts: list[str], numbers: list[int]) -> Array:
    if x.dtype == object:
        return _taken(np.array(numbers, np.int64), _positions(texts, x), call.get("default_int64"))
    return _taken(np.array(texts, object), _positions(numbers, x), call.get("default_string"))


@reference("CategoryMapper")
def category_mapper(call: Call, x: Array) -> Array:
    return _between_text_and_numbers(call, x, call.get("cats_strings"), call.get("cats_int64s"))


def _listed(call: Call, prefix: str) -> Array:
    for word, dtype in _LISTS.items():
        if (values := call.get(f"{prefix}_{word}s")) is not None:
            return np.array(values, dtype)
    return np.asarray(call.attributes[f"{prefix}_tensor"])


@reference("LabelEncoder")
def label_encoder(call: Call, x: Array) -> Array | Answer:
    if call.version == 1:
        classes = call.get("classes_strings", [])
        return _between_text_and_numbers(call, x, classes, list(range(len(classes))))
    keys, values = _listed(call, "keys"), _listed(call, "values")
    word = {"O": "string", "i": "int64", "f": "float"}[values.dtype.kind]
    default = call.get("default_tensor", call.get(f"default_{word}"))
    if x.dtype.kind != "f":
        return _taken(values, _positions(keys.tolist(), x), default)

    def bits(floats: Array) -> Array:
        if call.version > 2:
            floats = np.where(np.isnan(floats), np.nan, floats)
        return floats.view(f"i{floats.itemsize}")

    # Version 4 no longer says that keys are compared by their bits, nor that they are not.
    other_zero = (x == 0) & np.isin(bits(np.asarray(-x)), bits(keys)) & (call.version > 2)
    found = _taken(values, _positions(bits(keys).tolist(), bits(x)), default)
    return Answer(found, undefined=other_zero)


@reference("OneHotEncoder")
def one_hot_encoder(call: Call, x: Array) -> Answer:
    categories = call.get("cats_strings" if x.dtype == object else "cats_int64s")
    uncastable = ~(np.abs(x) < 2.0**63)[..., None] if x.dtype.kind == "f" else None
    positions = _positions(categories, x if x.dtype == object else x.astype(np.int64))
    if not call.get("zeros") and (positions < 0).any():
        raise ValueError("a category is not listed, and `zeros` is false")
    return Answer(positions[..., None] == np.arange(len(categories)), undefined=uncastable)


@reference("ZipMap")
def zip_map(call: Call, x: Array) -> list[dict[Any, Any]]:
    keys = class_labels(call).tolist()
    return [dict(zip(keys, row, strict=True)) for row in np.atleast_2d(x)]


@reference("CastMap")
def cast_map(call: Call, x: dict[int, Array]) -> Answer:
    keys = np.array(sorted(x), np.int64)
    source = DTYPES["string" if x and call.dtype().kind == "string" else "float32"]
    values = np.array([x[key].item() for key in keys.tolist()], source.numpy)
    target = type_named(call.get("cast_to").removeprefix("TO_")).element
    cast = converted(replace(call, dtypes=[source]), values, target)
    if call.get("map_form") == "DENSE":
        return cast
    length = call.get("max_map")
    if ((keys < 0) | (keys >= length)).any():
        raise ValueError("a key lies outside the sparse output")
    positions = _positions(keys.tolist(), np.arange(length))

    def spread(dense: Array, filler: Any) -> Array:
        return _taken(np.broadcast_to(dense, keys.shape), positions, filler)

    def verify(actual: Array, outputs: Mapping[str, Any]) -> str | None:
        return cast.verify(actual[keys], outputs) if cast.verify else None

    # What stands where the map has no key is not said.
    return Answer(
        spread(cast.value, "" if target.kind == "string" else 0),
        target,
        between=cast.between and (spread(cast.between[0], 0), spread(cast.between[1], 0)),
        undefined=spread(np.asarray(False if cast.undefined is None else cast.undefined), True),
        verify=cast.verify and verify,
    )


@reference("DictVectorizer")
def dict_vectorizer(call: Call, x: dict[Any, Array]) -> Answer:
    entries = {key: value.item() for key, value in x.items()}
    dtype = call.dtype()
    vocabulary = call.get("string_vocabulary") or call.get("int64_vocabulary")
    if entries.keys() - vocabulary:
        raise ValueError("a key is not in the vocabulary")
    is_text = dtype.kind == "string"
    y = np.array([[entries.get(key, "" if is_text else 0) for key in vocabulary]], dtype.numpy)
    absent = np.array([[key not in entries for key in vocabulary]])
    # It does not say which string is "zero".
    undefined = absent & is_text
    # The text calls the output 1-D, but the one shape that it spells out is [1, C].
    return Answer(y, dtype, undefined=undefined, other_shape=(len(vocabulary),))
