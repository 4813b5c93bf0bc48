"""Writes results.jsonl as a run goes, so that a killed run is still readable."""

import hashlib
import json
import re
import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

SCHEMA = 1
RESULTS_FILE = "results.jsonl"
MASK = "***"
_SECRET_NAME = re.compile(r"secret|token|passw|pwd|credential|auth|cookie|key", re.IGNORECASE)
_SECRET_VALUE = re.compile(r"://[^/\s]+@|(secret|token|passw\w*|key)=", re.IGNORECASE)


def masked(options: Mapping[str, str]) -> dict[str, str]:
    return {
        name: MASK if _SECRET_NAME.search(name) or _SECRET_VALUE.search(value) else value
        for name, value in options.items()
    }


def corpus_hash(files: Iterable[Path]) -> str:
    """Of the contents alone, so that it is the same wherever the files are."""
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in set(files))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def read_items(run: Path) -> list[dict[str, Any]]:
    """The item records of a run's folder or file. A killed run may end in half a line."""
    path = run / RESULTS_FILE if run.is_dir() else run
    lines = path.read_text(encoding="utf-8").split("\n")[:-1]
    return [record for record in map(json.loads, lines) if record["type"] == "item"]


class ResultsWriter:
    def __init__(self, parent: Path, run: Mapping[str, Any]) -> None:
        started = datetime.now(UTC)
        backend = re.sub(r"\W+", "-", run["backend"])
        self.folder = parent / f"{started:%Y%m%dT%H%M%SZ}-{backend}-{secrets.token_hex(3)}"
        self.folder.mkdir(parents=True)
        self._file = (self.folder / RESULTS_FILE).open("x", encoding="utf-8", buffering=1)
        self.write({"type": "run", "schema": SCHEMA, "started": started.isoformat(), **run})

    def write(self, record: Mapping[str, Any]) -> None:
        self._file.write(json.dumps(record, allow_nan=False) + "\n")

    def close(self, complete: bool) -> None:
        if complete:
            self.write({"type": "end"})
        self._file.close()
