"""Writes results.jsonl as a run goes, so that a killed run is still readable."""

import base64
import json
import math
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from conformance.runs import RESULTS_FILE, SCHEMA


def as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): as_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set):
        return [as_json(part) for part in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if isinstance(value, int | float | str | None) else str(value)


def _in_folder_names(backend: str) -> str:
    return re.sub(r"\W+", "-", backend)


def runs_of(parent: Path, backend: str) -> list[Path]:
    """The folders of this backend's runs, oldest first."""
    return sorted(parent.glob(f"{'?' * 15}Z-{_in_folder_names(backend)}-{'?' * 6}"))


class ResultsWriter:
    def __init__(self, parent: Path, run: Mapping[str, Any]) -> None:
        started = datetime.now(UTC)
        backend = _in_folder_names(run["backend"])
        self.folder = parent / f"{started:%Y%m%dT%H%M%SZ}-{backend}-{secrets.token_hex(3)}"
        self.folder.mkdir(parents=True)
        self._header = {"type": "run", "schema": SCHEMA, "started": started.isoformat(), **run}
        self._file = (self.folder / RESULTS_FILE).open("xb", buffering=0)
        self.write(self._header)

    def write(self, record: Mapping[str, Any]) -> None:
        """All of its line or, with an OSError, none of it."""
        line, start = _line(record), self._file.tell()
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError:
            self._file.truncate(self._file.seek(start))
            raise

    def rewrite(self, items: Iterable[Mapping[str, Any]]) -> None:
        """These records take the place of the items written so far, all at once."""
        file, draft = self.folder / RESULTS_FILE, self.folder / "draft"
        try:
            with draft.open("wb") as lines:
                lines.writelines(map(_line, (self._header, *items)))
            self._file.close()
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
            self._file.close()
            self._file = file.open("ab", buffering=0)

    def write_folder(self, path: str, files: Mapping[str, str]) -> None:
        """The contents are in base64. Takes the place of any folder there, and only when whole."""
        folder, draft = self.folder / path, self.folder / "draft"
        try:
            for name, encoded in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(base64.b64decode(encoded))
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def close(self, complete: bool) -> None:
        with self._file:
            if complete:
                self.write({"type": "end"})


def _line(record: Mapping[str, Any]) -> bytes:
    return json.dumps(record, allow_nan=False).encode() + b"\n"
