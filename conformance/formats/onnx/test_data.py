"""Folders in ONNX's test-data layout: model.onnx, and test_data_set_N/{input,output}_N.pb."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx

from conformance.formats.onnx.types import read_type
from conformance.formats.onnx.value_files import as_input, encoded, read_files, values_in
from conformance.runner import Model

MODEL_FILES = {"model.onnx": "onnx", "model.pb": "tensorflow"}
"""A GraphDef's values are stored the same way."""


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
    values = values_in(files, read_files(files), types, data_set)
    return list(map(as_input, values)) if role == "input" else values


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
