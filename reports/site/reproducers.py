"""A finding's reproducer, as files of the site."""

import io
import os
import zipfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .folder import Files

_INERT = {".json", ".md", ".onnx", ".pb", ".py", ".txt", ".yaml"}
"""A file of any other type might be opened as a page, so it is published as `.txt`."""


@dataclass(frozen=True)
class Reproducer:
    name: str
    sources: dict[str, Path]
    """By path in the reproducer's folder."""

    @property
    def archive(self) -> str:
        return f"repro/{self.name}.zip"

    @property
    def links(self) -> dict[str, str]:
        """From each file's name to its path in the site."""
        return {
            name: f"repro/{self.name}/{name}{'' if Path(name).suffix in _INERT else '.txt'}"
            for name in self.sources
        }

    def files(self) -> Files:
        copies = {link: self.sources[name].read_bytes for name, link in self.links.items()}
        return {**copies, self.archive: partial(_zipped, self.name, self.sources)}


def find_reproducer(name: str, run: Path, repro: str) -> Reproducer | None:
    """None if `repro` is missing or leads out of the run's reproducers. No link is followed."""
    root = run.resolve() / "repro"
    try:
        folder = (root.parent / repro).resolve()
        if root not in folder.parents:
            return None
        files = sorted(f for f in folder.rglob("*") if f.is_file() and f.resolve() == f)
    except OSError, ValueError:  # too long, or a null byte
        return None
    named = {file.relative_to(folder).as_posix(): file for file in files}
    sources = {n: file for n, file in named.items() if n.isprintable() and os.access(file, os.R_OK)}
    return Reproducer(name, sources) if sources else None


def _zipped(folder: str, sources: dict[str, Path]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, source in sources.items():
            archive.write(source, f"{folder}/{name}")
    return buffer.getvalue()
