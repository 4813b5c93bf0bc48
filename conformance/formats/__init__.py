"""Model formats. What differs between them sits behind `Format`, in one sub-package each."""

import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from conformance.accuracy.expected import values_of
from conformance.formats.interface import Format, Judging
from conformance.runner import Model

_opened: dict[str, Format] = {}


def get_format(name: str) -> Format:
    if name not in _opened:
        _opened[name] = pkgutil.resolve_name(f"{__name__}.{name}:open_format")()
    return _opened[name]


def format_of_file(path: Path, stated: str) -> str:
    """The format that a model file's name implies, or else the one that its case file states."""
    return "onnx" if ".onnx" in "".join(path.suffixes) else stated


def close_formats() -> None:
    while _opened:
        _opened.popitem()[1].close()


def reference_outputs(model: Model, inputs: Mapping[str, Any]) -> list[Any]:
    with np.errstate(all="ignore"):
        outputs: list[Any] = values_of(get_format(model.format).expect(model, inputs, Judging()))
    return outputs
