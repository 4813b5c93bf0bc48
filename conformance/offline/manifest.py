"""export.json: what an export holds, and how it was chosen."""

from pathlib import Path
from typing import Annotated, Any

import msgspec

from conformance.errors import UsageError, short_path
from conformance.running.stored_checks import Subject, Versioned, read_versioned

MANIFEST_FILE = "export.json"
LIST_FILE = "data_sets.txt"
_InsidePath = Annotated[str, msgspec.Meta(pattern=r"^[\w-][\w.-]*(/[\w-][\w.-]*)*$")]


class Folder(msgspec.Struct, tag="folder"):
    path: _InsidePath
    data_sets: Annotated[int, msgspec.Meta(ge=1)]

    @property
    def data_set_paths(self) -> list[str]:
        return [f"{self.path}/test_data_set_{number}" for number in range(self.data_sets)]


class Unbuilt(msgspec.Struct, tag="unbuilt"):
    """A check that had its verdict before it could be written."""

    params: dict[str, Any]
    message: str
    unjudged: bool
    """Or else it is a harness-error."""


class Entry(msgspec.Struct, omit_defaults=True):
    subject: Subject
    parts: list[Folder | Unbuilt] = []
    skipped: str | None = None


class Manifest(Versioned):
    harness: dict[str, str]
    corpus: str
    seed: int
    level: str
    samples: int | None
    precision: str | None
    filters: dict[str, list[Any] | None]
    items: list[Entry]

    @property
    def data_set_paths(self) -> list[str]:
        folders = (part for item in self.items for part in item.parts if isinstance(part, Folder))
        return [path for folder in folders for path in folder.data_set_paths]


def read_manifest(export: Path) -> Manifest:
    file = export / MANIFEST_FILE
    if not file.is_file():
        raise UsageError(f"{short_path(export)} is not a whole export: it has no {MANIFEST_FILE}")
    try:
        return read_versioned(file, Manifest)
    except ValueError as error:
        raise UsageError(f"cannot read {short_path(file)}: {error}") from None
