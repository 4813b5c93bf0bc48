"""Reads the results of runs."""

import codecs
import contextlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO, overload

import msgspec

from conformance.errors import UsageError, short_path, unknown
from conformance.outcomes import Outcome
from conformance.records import Record as Record
from conformance.records import checked_header, checked_item

SCHEMA = 1
DEFAULT_RESULTS = Path("conformance-results")
RESULTS_FILE, REPRO_FOLDER = "results.jsonl", "repro"
_ITEM_START = b'{"type": "item",'
_decode = msgspec.json.Decoder(Record).decode


@dataclass(frozen=True)
class Run[Item = Record]:
    folder: Path
    header: Record
    """The `run` record."""
    items: list[Item]
    complete: bool
    """It reached every item that it planned."""

    @property
    def is_fuzzing(self) -> bool:
        return bool(self.header["fuzz"] or self.header["fuzz_time"])


def anything_judged(items: Iterable[Record]) -> bool:
    return any(Outcome(name).is_judged for item in items for name in item["counts"])


def is_run_folder(folder: Path) -> bool:
    """By its first record: a project's own files may lie beside another file of that name."""
    with contextlib.suppress(OSError), (folder / RESULTS_FILE).open("rb") as file:
        return bool(re.search(rb'"type": ?"run"', file.read(32)))
    return False


def find_runs(folder: Path) -> list[Path]:
    """The folders of all runs at or under this one."""
    return sorted(file.parent for file in folder.rglob(RESULTS_FILE))


@overload
def read_run(path: Path) -> Run: ...
@overload
def read_run[Slim: msgspec.Struct](path: Path, item: type[Slim]) -> Run[Slim]: ...
def read_run(path: Path, item: type[msgspec.Struct] | None = None) -> Run[Any]:
    """From a run's folder or file, or a folder that holds just one run.

    Records have the keys and types of `conformance.records`, and keep any others. Given `item`,
    only the keys that it declares are decoded and checked, which is several times faster.
    """
    file = path / RESULTS_FILE if path.is_dir() else path
    if path.is_dir() and not file.exists():
        if len(found := find_runs(path)) != 1:
            raise UsageError(f"{short_path(path)} holds {len(found)} runs; name one")
        file = found[0] / RESULTS_FILE
    reader = _Reader(file, msgspec.json.Decoder(item).decode if item else _whole_item)
    try:
        with file.open("rb", buffering=1 << 20) as lines:
            return reader.read(lines)
    except OSError as error:
        raise UsageError(f"cannot read a run from {short_path(file)}: {error.strerror}") from None


def _whole_item(line: bytes) -> Record:
    return checked_item(_decode(line))


class _Reader:
    def __init__(self, file: Path, decode_item: Callable[[bytes], Any]) -> None:
        self._file, self._decode_item = file, decode_item
        self._header: Record | None = None
        self._items: list[Any] = []
        self._ended = False

    def read(self, lines: BinaryIO) -> Run[Any]:
        for number, line in enumerate(lines, 1):
            try:
                try:
                    self._take(line)
                except msgspec.DecodeError:
                    self._take_irregular(line)
            except (ValueError, RecursionError) as error:
                place = f"{short_path(self._file)}:{number}"
                raise UsageError(f"cannot read a run from {place}: {error}") from None
        header = self._header or self._checked_header(self._guessed_header())
        complete = self._ended and len(self._items) >= header["planned"]
        return Run(self._file.parent, header, self._items, complete)

    def _take(self, line: bytes) -> None:
        record = {"type": "item"} if line.startswith(_ITEM_START) else _decode(line)
        kind = record.get("type")
        if self._header is None:
            if kind != "run":
                raise ValueError("results start with a `run` record")
            self._header = self._checked_header(record)
        elif self._ended or kind == "run":
            raise ValueError("a file holds one run; `conformance merge` joins the parts of one")
        elif kind == "item":
            self._items.append(self._decode_item(line))
        elif kind == "end":
            self._ended = True
        else:
            raise ValueError(unknown("type of record", kind, ("run", "item", "end")))

    def _take_irregular(self, line: bytes) -> None:
        """A line that is blank, marked, half-written, or has a lone surrogate in its text."""
        line = line.removeprefix(codecs.BOM_UTF8)
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise ValueError("it is saved as UTF-16; save it as UTF-8")
        if not line.strip(b"\0 \t\r\n"):
            return
        try:
            record = json.loads(line.decode())
        except ValueError:
            if line.startswith(b"{") and not line.endswith(b"\n"):
                return  # the run was killed as it wrote this
            raise ValueError("the line is not JSON in UTF-8") from None
        self._take(json.dumps(record, ensure_ascii=False).encode(errors="replace"))

    def _checked_header(self, record: Record) -> Record:
        schema = record.get("schema")
        if isinstance(schema, int) and schema > SCHEMA:
            raise ValueError(f"schema {schema} is newer than {SCHEMA}; upgrade op-conformance")
        if schema != SCHEMA:
            raise ValueError(f"`schema` must be {SCHEMA}, not {schema!r}")
        written = datetime.fromtimestamp(self._file.stat().st_mtime, UTC)
        record.setdefault("started", written.isoformat())
        return checked_header(record)

    def _guessed_header(self) -> Record:
        """Of a run that was killed before its first line: the folder's name tells the backend."""
        named = re.fullmatch(r"\d{8}T\d{6}Z-(.+)-\w{6}", self._file.absolute().parent.name)
        return {"type": "run", "schema": SCHEMA, "backend": named[1] if named else "unknown"}
