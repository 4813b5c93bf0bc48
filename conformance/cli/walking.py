"""Finds the cases under the paths that a command is given."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.casefile.discovery import is_yaml, looks_like_case_file
from conformance.errors import UsageError
from conformance.formats.onnx.test_data import MODEL_FILES, data_sets
from conformance.runs import is_run_folder


def case_files(paths: Sequence[Path], with_models: bool = False) -> list[Path]:
    """Each once. `with_models` adds the model of each test-data folder."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise UsageError(f"there is no {path}")
        for file in _walk(path, with_models) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    if not files:
        raise UsageError("no case file was found")
    return list(files.values())


def _walk(top: Path, with_models: bool) -> Iterator[Path]:
    for parent, folders, names in os.walk(top):
        folders[:] = sorted(
            name
            for name in folders
            if not (name.startswith(".") or is_run_folder(Path(parent, name)))
        )
        for file in (Path(parent, name) for name in sorted(names)):
            is_model = with_models and file.name in MODEL_FILES and data_sets(file.parent)
            if is_model or (is_yaml(file) and file.is_file() and looks_like_case_file(file)):
                yield file
