"""Folders in ONNX's test-data layout: model.onnx, and test_data_set_N/{input,output}_N.pb."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from google.protobuf.unknown_fields import UnknownFieldSet
from onnx import MapProto, OptionalProto, SequenceProto, TensorProto, numpy_helper

from conformance.accuracy.comparison import as_text
from conformance.accuracy.expected import map_leaves
from conformance.dtypes import Array, type_named
from conformance.formats.onnx.types import CODE_OF_DTYPE, read_type
from conformance.runner import Model

MODEL_FILES = {"model.onnx": "onnx", "model.pb": "tensorflow"}
"""A GraphDef's values are stored the same way."""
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


def _number(path: Path) -> int:
    return int(re.findall(r"\d+", path.name)[-1])


def data_sets(folder: Path) -> list[Path]:
    return sorted(folder.glob("test_data_set_[0-9]*"), key=_number)


def model_file(format: str) -> str:
    return next(name for name in MODEL_FILES if MODEL_FILES[name] == format)


def output_types(model: Model) -> list[str | None]:
    """As far as they decide how a value is stored: None stands for any tensor."""
    if model.format != "onnx":
        return [None] * len(model.output_names)
    outputs = onnx.ModelProto.FromString(model.data).graph.output
    return [None if o.type.HasField("tensor_type") else read_type(o.type).dtype for o in outputs]


def read_values(data_set: Path, role: str, types: Sequence[str]) -> list[Any]:
    """The values of all `input` or all `output` files, which must be one for each type."""
    files = sorted(data_set.glob(f"{role}_[0-9]*.pb"), key=_number)
    if len(files) != len(types):
        raise ValueError(f"the model has {len(types)} {role}s, but there are {len(files)} files")
    values = [decoded(file.read_bytes(), type, data_set) for file, type in zip(files, types)]
    return list(map(as_input, values)) if role == "input" else values


def as_input(value: Any) -> Any:
    """A runner is given maps of plain numbers and text."""
    if isinstance(value, dict):
        return map_leaves(lambda x: x.item() if x.ndim == 0 else x, value)
    return list(map(as_input, value)) if isinstance(value, list) else value


def decoded(data: bytes, type: str | None, folder: Path | None = None) -> Any:
    """`folder` is where a tensor's external data may lie."""
    message = _MESSAGES[type_named(type).container if type else None]
    if not data:
        raise ValueError("the file is empty")
    proto = message.FromString(data)
    # Or a tensor would be read as an empty container.
    if message is not TensorProto and len(UnknownFieldSet(proto)):
        raise ValueError(f"it is no {message.__name__}")
    return _value(proto, str(folder) if folder else None)


def _value(proto: Any, folder: str | None) -> Any:
    if isinstance(proto, TensorProto):
        return array_of(proto, folder)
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


def array_of(tensor: TensorProto, folder: str | None = None) -> Array:
    if min(tensor.dims, default=0) < 0:
        raise ValueError("a size is negative")
    if tensor.data_type == TensorProto.STRING:
        # onnx's own way drops the zero bytes at the end of a string, and takes only UTF-8.
        return as_text(np.fromiter(tensor.string_data, object)).reshape(tensor.dims)
    return numpy_helper.to_array(tensor, folder)


def folder_files(
    model: Model, runs: Sequence[tuple[Mapping[str, Any], Sequence[Any]]]
) -> dict[str, bytes]:
    """By path, with the model first. Each run is its inputs and its outputs."""
    files, types = {model_file(model.format): model.data}, output_types(model)
    for number, (inputs, outputs) in enumerate(runs):
        for role, values in (
            ("input", [(inputs[name], name, type.dtype) for name, type in model.inputs.items()]),
            ("output", zip(outputs, model.output_names, types)),
        ):
            for position, each in enumerate(values):
                files[f"test_data_set_{number}/{role}_{position}.pb"] = encoded(*each)
    return files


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
