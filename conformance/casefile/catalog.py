"""The descriptions that ship with the package."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from conformance.casefile.documents import Loaded, load_case_file


@cache
def shipped_folder() -> Path:
    spec = find_spec("conformance_cases")
    folders = map(Path, (spec and spec.submodule_search_locations) or ())
    return next(folder for folder in folders if folder.is_dir())


@cache
def load_once(path: Path) -> list[Loaded]:
    return load_case_file(path)


@cache
def files_by_op(format: str) -> dict[str, list[Path]]:
    # A scan for `op:` lines, so that one op's case does not pay for parsing hundreds of files.
    files: dict[str, list[Path]] = {}
    for path in sorted((shipped_folder() / format).rglob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        for listed in re.findall(r"^op: *(\[[^\]]*\]|\w+)", text, re.MULTILINE):
            for op in re.findall(r"\w+", listed):
                files.setdefault(op, []).append(path)
    return files


@cache
def shipped_description(format: str, op: str) -> Loaded | None:
    for path in files_by_op(format).get(op, ()):
        for loaded in load_once(path):
            if op in loaded.document.op and loaded.document.args is not None:
                return loaded
    return None


def shipped_accuracy(format: str, op: str) -> str | None:
    loaded = shipped_description(format, op)
    return loaded.document.accuracy_of(op) if loaded else None
