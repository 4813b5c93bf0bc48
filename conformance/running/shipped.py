"""Tells the shipped case files from others, fast enough to ask it of each."""

import os
from functools import cache
from pathlib import Path

from conformance.casefile.catalog import files_by_op, shipped_folder
from conformance.runner import FORMAT_NAMES


@cache
def _place(folder: Path) -> tuple[str, ...] | None:
    real, root = (Path(os.path.realpath(path)) for path in (folder, shipped_folder()))
    return real.relative_to(root).parts if real.is_relative_to(root) else None


def shipped_name(file: Path) -> str | None:
    """Its path among the shipped cases, such as onnx/activation/relu.yaml."""
    place = _place(file.parent)
    return None if place is None else "/".join((*place, file.name))


def shipped_format(file: Path) -> str | None:
    """None also for graphs, whose folder has both."""
    place = _place(file.parent)
    return place[0] if place and place[0] in FORMAT_NAMES else None


@cache
def ops_by_shipped_name(format: str) -> dict[str | None, list[str]]:
    """Of the files that have `op:`."""
    ops: dict[str | None, list[str]] = {}
    for op, files in files_by_op(format).items():
        for file in files:
            ops.setdefault(shipped_name(file), []).append(op)
    return ops
