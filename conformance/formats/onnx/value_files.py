"""A tensor, sequence, map or optional as a .pb file, and back within the limits."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet
from onnx import MapProto, OptionalProto, SequenceProto, TensorProto, numpy_helper

from conformance.accuracy.comparison import as_text
from conformance.accuracy.expected import map_leaves
from conformance.casefile.limits import MOST_AXES, MOST_STORED_BYTES, check_limit, plain_file_size
from conformance.dtypes import Array, type_named
from conformance.errors import describe
from conformance.formats.growth import check_size
from conformance.formats.onnx.files import external_size
from conformance.formats.onnx.types import CODE_OF_DTYPE

_MESSAGES: dict[str | None, Any] = {
    None: TensorProto,
    "seq": SequenceProto,
    "optional": OptionalProto,
    "map": MapProto,
}
_CONTENTS = {
    SequenceProto.TENSOR: "tensor",
    SequenceProto.SEQUENCE: "sequence",
    SequenceProto.MAP: "map",
}
"""By `elem_type`, which is numbered alike for an optional."""


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Whatever goes wrong is a ValueError that names the file."""
    try:
        yield
    except Exception as error:
        cause = getattr(error, "strerror", None) or str(error) or describe(error)
        raise ValueError(f"{file.name} cannot be read: {cause}") from None


def _check_total(files: Sequence[Path], sizes: Iterator[int]) -> None:
    total = 0
    for file in files:
        with naming(file):
            total += next(sizes)
            check_limit(total, MOST_STORED_BYTES, "bytes of stored data")


def read_files(files: Sequence[Path]) -> list[bytes]:
    """None is read unless all together are within the limit."""
    _check_total(files, map(plain_file_size, files))
    contents = []
    for file in files:
        with naming(file):
            contents.append(file.read_bytes())
    return contents


def values_in(
    files: Sequence[Path],
    contents: Sequence[bytes],
    types: Iterable[str | None],
    folder: Path | None = None,
) -> list[Any]:
    """No array is made unless all are within the limits. External data may lie only in `folder`."""
    protos, sizes, values = [], [], []
    for file, data, type in zip(files, contents, types):
        with naming(file):
            protos.append(proto := _parsed(data, type))
            sizes.append(len(data))
            for tensor in _tensors(proto):
                check_limit(len(tensor.dims), MOST_AXES, "axes")
                check_size("a tensor", tensor.dims)
                sizes[-1] += external_size(tensor, folder) if folder else 0
    _check_total(files, iter(sizes))
    for file, proto in zip(files, protos):
        with naming(file):
            values.append(_value(proto, str(folder) if folder else None))
    return values


def as_input(value: Any) -> Any:
    """A runner is given maps of plain numbers and text."""
    if isinstance(value, dict):
        return map_leaves(lambda x: x.item() if x.ndim == 0 else x, value)
    return list(map(as_input, value)) if isinstance(value, list) else value


def _parsed(data: bytes, type: str | None) -> Any:
    message = _MESSAGES[type_named(type).container if type else None]
    if not data:
        raise ValueError("the file is empty")
    proto = message.FromString(data)
    # Or a tensor would be read as an empty container.
    if message is not TensorProto and len(UnknownFieldSet(proto)):
        raise ValueError(f"it is no {message.__name__}")
    return proto


def _tensors(proto: Any) -> Iterator[TensorProto]:
    if isinstance(proto, TensorProto):
        yield proto
        return
    for field, held in proto.ListFields():
        if field.message_type:
            for part in [held] if isinstance(held, Message) else held:
                yield from _tensors(part)


def _value(proto: Any, folder: str | None) -> Any:
    if isinstance(proto, TensorProto):
        return _array(proto, folder)
    if isinstance(proto, MapProto):
        keys = [key.decode() for key in proto.string_keys] or proto.keys
        return dict(zip(keys, _value(proto.values, folder), strict=True))
    contents = _CONTENTS.get(proto.elem_type)
    if isinstance(proto, OptionalProto):
        is_held = contents and proto.HasField(f"{contents}_value")
        return _value(getattr(proto, f"{contents}_value"), folder) if is_held else None
    if contents is None:
        raise ValueError("the sequence does not say what it holds")
    return [_value(member, folder) for member in getattr(proto, f"{contents}_values")]


def _array(tensor: TensorProto, folder: str | None) -> Array:
    if min(tensor.dims, default=0) < 0:
        raise ValueError("a size is negative")
    if tensor.data_type == TensorProto.STRING:
        # onnx's own way drops the zero bytes at the end of a string, and takes only UTF-8.
        return as_text(np.fromiter(tensor.string_data, object)).reshape(tensor.dims)
    return numpy_helper.to_array(tensor, folder)


def encoded(value: Any, name: str, type_name: str | None) -> bytes:
    type = type_named(type_name) if type_name else None
    proto: Any
    if type and type.container == "map" and type.key:
        # Plain numbers, and an empty map, have no dtype of their own.
        members = [np.asarray(x, type.element.numpy) for x in value.values()]
        proto = MapProto(name=name, key_type=CODE_OF_DTYPE[type.key])
        proto.values.CopyFrom(numpy_helper.from_list(members))
        proto.keys.extend(key for key in value if not isinstance(key, str))
        proto.string_keys.extend(key.encode() for key in value if isinstance(key, str))
    elif value is None or (type and type.container == "optional"):
        proto = numpy_helper.from_optional(map_leaves(_storable, value), name)
    elif isinstance(value, list):
        proto = numpy_helper.from_list(map_leaves(_storable, value), name)
    else:
        proto = numpy_helper.from_array(_storable(value), name)
    return bytes(proto.SerializeToString())


def _storable(value: Any) -> Array:
    array = np.asarray(value)
    if array.dtype != object:
        return array
    texts = (x.encode(errors="surrogateescape") if isinstance(x, str) else x for x in array.flat)
    return np.fromiter(texts, object, array.size).reshape(array.shape)
