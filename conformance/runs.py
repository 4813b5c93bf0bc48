"""Reads the results of runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from conformance.errors import UsageError, short_path

SCHEMA = 1
RESULTS_FILE = "results.jsonl"
Record = dict[str, Any]


@dataclass(frozen=True)
class Run:
    folder: Path
    header: Record
    """The `run` record."""
    items: list[Record]
    complete: bool
    """It reached every item that it planned."""


def find_runs(folder: Path) -> list[Path]:
    """The folders of all runs at or under this one."""
    return sorted(file.parent for file in folder.rglob(RESULTS_FILE))


def read_run(path: Path) -> Run:
    """From a run's folder or file, or a folder that holds just one run."""
    if path.is_dir() and len(found := find_runs(path)) != 1:
        raise UsageError(f"{short_path(path)} holds {len(found)} runs; name one")
    file = found[0] / RESULTS_FILE if path.is_dir() else path
    try:
        # A killed run may end in half a line.
        lines = file.read_bytes().split(b"\n")[:-1]
        header, *records = map(msgspec.json.Decoder(Record).decode, lines)
        items = [record for record in records if record["type"] == "item"]
    except (OSError, ValueError, LookupError) as error:
        raise UsageError(f"cannot read a run from {short_path(file)}: {error}") from None
    return Run(file.parent, header, items, any(record["type"] == "end" for record in records))
