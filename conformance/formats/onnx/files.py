"""Reads model files, within the limits."""

import itertools
import re
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import onnx
from onnx import external_data_helper

from conformance.casefile.forms import checked_name
from conformance.casefile.limits import (
    MOST_LEVELS,
    MOST_MODEL_BYTES,
    MOST_MODEL_NODES,
    check_limit,
    check_model_file,
)
from conformance.formats.growth import check_size

_BINARY_SUFFIXES = (".onnx", ".pb")
_PROTOBUF_TEXT = re.compile(r"^[ \t]*graph\s*(:\s*)?\{", re.MULTILINE)
_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"|#.*|([({\[])|([)}\]])')


def read_model(path: Path, whole: bool) -> onnx.ModelProto:
    """With `whole`, it must be small enough to travel as one message."""
    is_text = path.suffix.lower() not in _BINARY_SUFFIXES
    check_model_file(path, is_text)
    if is_text:
        model = _parsed(path.read_text(encoding="utf-8-sig"))
    else:
        model = onnx.load(path, "protobuf", load_external_data=False)
    _check_nodes(model)
    if whole:
        tensors = external_data_helper._get_all_tensors(model)
        size = path.stat().st_size + sum(external_size(each, path.parent) for each in tensors)
        check_limit(size, MOST_MODEL_BYTES, "bytes in a model and its external data")
    # This refuses a location outside the model's folder.
    onnx.load_external_data_for_model(model, str(path.parent))
    return model


def _parsed(text: str) -> onnx.ModelProto:
    # The parser of ONNX's own syntax overflows the C stack on deep nesting.
    steps = (bool(opens) - bool(closes) for opens, closes in _BRACKETS.findall(text))
    check_limit(max(itertools.accumulate(steps), default=0), MOST_LEVELS, "levels of nesting")
    syntax = "textproto" if _PROTOBUF_TEXT.search(text) else "onnxtxt"
    with warnings.catch_warnings(action="ignore"):  # that onnxtxt is experimental
        return onnx.load_model_from_string(text, syntax)


def external_size(tensor: onnx.TensorProto, folder: Path) -> int:
    if not external_data_helper.uses_external_data(tensor):
        return 0
    info = external_data_helper.ExternalDataInfo(tensor)
    file = folder / info.location
    whole = file.stat().st_size if file.is_file() else 0
    return info.length or max(whole - (info.offset or 0), 0)


def _check_nodes(model: onnx.ModelProto) -> None:
    functions = {(f.domain, f.name, f.overload): f for f in model.functions}

    @cache
    def inlined(key: tuple[str, str, str], level: int) -> int:
        if key not in functions:
            checked_name(key[1])
            return 1
        check_limit(level, MOST_LEVELS, "levels of functions that call functions")
        return count(functions[key].node, level + 1)

    def count(nodes: Any, level: int) -> int:
        total = 0
        for node in nodes:
            total += inlined((node.domain, node.op_type, node.overload), level)
            for attribute in node.attribute:
                if attribute.type == attribute.GRAPH:
                    total += count(attribute.g.node, level)
                elif attribute.type == attribute.SPARSE_TENSOR:
                    check_size(attribute.name, attribute.sparse_tensor.dims)
        return total

    check_limit(count(model.graph.node, 0), MOST_MODEL_NODES, "nodes, with functions inlined")
    for sparse in model.graph.sparse_initializer:
        check_size(sparse.values.name, sparse.dims)
