"""What a vendor claims to support. Inside the claim, `unsupported` fails."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from conformance.casefile.catalog import files_by_op
from conformance.casefile.discovery import files_at
from conformance.casefile.fields import FormatName, Keys, Numbers, OneOrMore, TypeName
from conformance.casefile.reading import Source, parse_list
from conformance.errors import FileError, Location, unknown
from conformance.formats import get_format
from conformance.outcomes import Outcome
from conformance.runner import FORMAT_NAMES
from conformance.running.identity import Identity


class Entry(Keys):
    format: OneOrMore[FormatName] | None = None
    op: OneOrMore[str] | None = None
    versions: Numbers | None = None
    dtypes: OneOrMore[TypeName] | None = None

    def covers(self, format: str, op: str | None, version: int | None, dtype: str | None) -> bool:
        stated = self.format, self.op, self.versions, self.dtypes
        pairs = zip(stated, (format, op, version, dtype))
        return all(values is None or value in values for values, value in pairs)


class Claim:
    def __init__(self, paths: Collection[Path], formats: Collection[str] = FORMAT_NAMES) -> None:
        """`formats` are those that the backend takes."""
        self._entries = [entry for file in files_at(paths) for entry in _read(file, formats)]
        if not self._entries:
            raise FileError(Location(next(iter(paths)), 1), "the claim is empty")

    def as_record(self) -> list[dict[str, Any]]:
        return [entry.model_dump(exclude_none=True) for entry in self._entries]

    def covers(self, item: Identity) -> bool:
        """A model of several ops is claimed if each of them is, in the model's dtype."""
        return all(
            any(entry.covers(item.format, op, version, item.dtype) for entry in self._entries)
            for op, version in _versions_in(item)
        )


def breaks_claim(record: Mapping[str, Any]) -> bool:
    return bool(record.get("claimed")) and Outcome.UNSUPPORTED in record["counts"]


def _versions_in(item: Identity) -> list[tuple[str | None, int | None]]:
    if not item.ops:  # a random graph, which may hold any
        return [(None, None)]
    if item.version or not item.opset:
        return [(op, item.version) for op in item.ops]
    schemas = {op: get_format(item.format).in_force(op, item.opset) for op in item.ops}
    return [(op, schema.version if schema else None) for op, schema in schemas.items()]


def _read(path: Path, formats: Collection[str]) -> Iterator[Entry]:
    for entry, source in parse_list(Entry, path, "a claim is a list of entries"):
        _check(entry, formats, source)
        yield entry


def _check(entry: Entry, taken: Collection[str], source: Source) -> None:
    """An entry that covers less than it seems to would let `unsupported` go unnoticed."""
    for format in entry.format or ():
        if format not in taken:
            raise source["format"].error(f"the backend does not take {format} models")
    formats = entry.format or [format for format in FORMAT_NAMES if format in taken]
    if entry.versions:
        formats = [format for format in formats if get_format(format).opsets]
        if not formats:
            raise source["versions"].error("this format's ops have no versions")
    # From the shipped files, since asking TensorFlow would load it.
    known = {op: format for format in formats for op in files_by_op(format)}
    for position, op in enumerate(entry.op or ()):
        if op not in known:
            raise source["op"][position].error(unknown(f"{' or '.join(formats)} op", op, known))
        if entry.versions:
            versions = [schema.version for schema in get_format(known[op]).versions(op)]
            if not set(versions) & set(entry.versions):
                listed = ", ".join(map(str, versions))
                raise source["versions"].error(
                    f"{op} has only the versions {listed}; for opset 17, write 1..17"
                )
