"""Folders in ONNX's test-data layout: model.onnx, and test_data_set_N/{input,output}_N.pb."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
from onnx import numpy_helper

from conformance.dtypes import type_named

MODEL_FILE = "model.onnx"


def _number(path: Path) -> int:
    return int(re.findall(r"\d+", path.name)[-1])


def data_sets(folder: Path) -> list[Path]:
    return sorted(folder.glob("test_data_set_[0-9]*"), key=_number)


def read_values(data_set: Path, role: str, types: Sequence[str]) -> list[Any]:
    """The values of all `input` or all `output` files, which must be one for each type."""
    files = sorted(data_set.glob(f"{role}_[0-9]*.pb"), key=_number)
    if len(files) != len(types):
        raise ValueError(f"the model has {len(types)} {role}s, but there are {len(files)} files")
    return [_read_value(file, type) for file, type in zip(files, types)]


def _read_value(path: Path, type_name: str) -> Any:
    data, type = path.read_bytes(), type_named(type_name)
    if type.container == "seq":
        return numpy_helper.to_list(onnx.SequenceProto.FromString(data))
    if type.container == "optional":
        return numpy_helper.to_optional(onnx.OptionalProto.FromString(data))
    if type.container == "map":
        return numpy_helper.to_dict(onnx.MapProto.FromString(data))
    array = numpy_helper.to_array(onnx.TensorProto.FromString(data), str(path.parent))
    return array.astype(object) if type.element.kind == "string" else array
