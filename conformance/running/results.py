"""Writes results.jsonl as a run goes, so that a killed run is still readable."""

import base64
import hashlib
import json
import math
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance.backend.messages import BackendInfo, BackendSpec
from conformance.runs import RESULTS_FILE, SCHEMA

if TYPE_CHECKING:
    from conformance.running.settings import Settings

_RECORDED_SETTINGS = ("seed", "level", "samples", "fuzz", "fuzz_time", "precision")
MASK = "***"
_SECRET = r"(secret|token|passw\w*|pwd|credentials?|auth|cookie|key)"
_SECRET_NAME = re.compile(_SECRET, re.IGNORECASE)
_SECRET_VALUE = re.compile(
    rf"://[^/\s]+@|{_SECRET}=|-{_SECRET}\s|\bbearer\s|\bsshpass\b", re.IGNORECASE
)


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


def _contents_hash(files: Iterable[Path]) -> str:
    """The same wherever the files are."""
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def corpus_hash(files: Iterable[Path]) -> str:
    """Of the chosen case files, and of all shipped ones, on which any case may draw."""
    # Here, since a process that only writes what workers send has no need of NumPy or pydantic.
    from conformance.casefile.catalog import shipped_folder
    from conformance.running.shipped import shipped_name

    own = {file.resolve() for file in set(files) if not shipped_name(file) and file.is_file()}
    return _contents_hash([*own, *shipped_folder().rglob("*.yaml")])


def harness_versions() -> dict[str, str]:
    versions = {name: version(name) for name in ("op-conformance", "onnx", "numpy")}
    # Between releases, the version does not tell that samples or bounds changed.
    return versions | {"source": _contents_hash(Path(__file__).parents[1].rglob("*.py"))}


def run_record(
    spec: BackendSpec,
    info: BackendInfo,
    settings: "Settings",
    files: Iterable[Path],
    planned: int,
    expressions: Mapping[str, str],
) -> dict[str, Any]:
    """`files` are the case files that were chosen, and `expressions` pytest's -k and -m."""
    from conformance.running.selection import FILTERS  # as in `corpus_hash`

    filters = {name: getattr(settings, name) for name in FILTERS} | dict(expressions)
    return {
        "backend": spec.name,
        "options": masked(spec.options),
        "versions": dict(info.versions),
        "device": info.device,
        "device_precision": info.precision,
        "caveats": dict(info.caveats),
        "harness": harness_versions(),
        **{name: getattr(settings, name) for name in _RECORDED_SETTINGS},
        "filters": {name: value for name, value in filters.items() if value},
        "corpus": corpus_hash(files),
        "planned": planned,
        "claim": None,
        "shard": None,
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
