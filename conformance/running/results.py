"""Writes results.jsonl as a run goes, so that a killed run is still readable."""

import base64
import hashlib
import json
import math
import re
import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from conformance.backend.messages import BackendInfo, BackendSpec
from conformance.casefile.catalog import shipped_folder
from conformance.running.selection import FILTERS
from conformance.running.settings import Settings
from conformance.runs import RESULTS_FILE, SCHEMA

_RECORDED_SETTINGS = ("seed", "level", "samples", "fuzz", "fuzz_time", "precision")
MASK = "***"
_SECRET_NAME = re.compile(r"secret|token|passw|pwd|credential|auth|cookie|key", re.IGNORECASE)
_SECRET_VALUE = re.compile(r"://[^/\s]+@|(secret|token|passw\w*|key)=", re.IGNORECASE)


def masked(options: Mapping[str, str]) -> dict[str, str]:
    return {
        name: MASK if _SECRET_NAME.search(name) or _SECRET_VALUE.search(value) else value
        for name, value in options.items()
    }


def as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): as_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple | set):
        return [as_json(part) for part in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if isinstance(value, int | float | str | None) else str(value)


def corpus_hash(files: Iterable[Path]) -> str:
    """Of the contents alone, so that it is the same wherever the files are."""
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in set(files))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def run_record(
    spec: BackendSpec,
    info: BackendInfo,
    settings: Settings,
    files: Iterable[Path],
    planned: int,
    expressions: Mapping[str, str],
) -> dict[str, Any]:
    """`files` are the case files that were chosen, and `expressions` pytest's -k and -m."""
    filters = {name: getattr(settings, name) for name in FILTERS} | dict(expressions)
    corpus = {file.resolve() for file in (*files, *shipped_folder().rglob("*.yaml"))}
    return {
        "backend": spec.name,
        "options": masked(spec.options),
        "versions": dict(info.versions),
        "device": info.device,
        "device_precision": info.precision,
        "caveats": dict(info.caveats),
        "harness": {name: version(name) for name in ("op-conformance", "onnx", "numpy")},
        **{name: getattr(settings, name) for name in _RECORDED_SETTINGS},
        "filters": {name: value for name, value in filters.items() if value},
        "corpus": corpus_hash(file for file in corpus if file.is_file()),
        "planned": planned,
    }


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
        self._file = (self.folder / RESULTS_FILE).open("x", encoding="utf-8", buffering=1)
        self.write({"type": "run", "schema": SCHEMA, "started": started.isoformat(), **run})

    def write(self, record: Mapping[str, Any]) -> None:
        self._file.write(json.dumps(record, allow_nan=False) + "\n")

    def write_folder(self, path: str, files: Mapping[str, str]) -> None:
        """The contents are in base64."""
        for name, encoded in files.items():
            file = self.folder / path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(base64.b64decode(encoded))

    def close(self, complete: bool) -> None:
        if complete:
            self.write({"type": "end"})
        self._file.close()
