"""Reads YAML files, checks them against a schema, and names the line of each mistake."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

import pydantic
import yaml

from conformance.casefile.composing import QUOTE_IT, Composer, Layout
from conformance.casefile.expressions import Expression
from conformance.casefile.limits import MOST_FILE_BYTES
from conformance.casefile.scalars import typing_hint
from conformance.errors import FileError, Location, unknown

_Steps = tuple[int | str, ...]
_KEYS_EXPECTED = "expected keys and values, such as `name: value`, with a space after the colon"
_CAUSES = {
    "model_type": _KEYS_EXPECTED,
    "dict_type": _KEYS_EXPECTED,
    "string_type": "expected text",
}


@dataclass(frozen=True, eq=False)
class Source:
    """A place in a YAML file. Indexing moves to a key or an entry, or as near as there is one."""

    path: Path
    layout: Layout
    line: int

    def __getitem__(self, step: str | int) -> Source:
        if isinstance(self.layout, dict) and str(step) in self.layout:
            line, layout = self.layout[str(step)]
        elif isinstance(self.layout, list) and type(step) is int and step < len(self.layout):
            line, layout = self.layout[step]
        else:
            return self
        return Source(self.path, layout, line)

    @property
    def location(self) -> Location:
        return Location(self.path, self.line)

    def error(self, cause: str) -> FileError:
        return FileError(self.location, cause)


def read_start(path: Path) -> bytes:
    """The file's bytes, or just more of them than a file may have."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(Location(path, 1), f"cannot be read: {error.strerror}") from None


def read_documents(path: Path) -> list[tuple[Any, Source]]:
    data = read_start(path)
    if len(data) > MOST_FILE_BYTES:
        raise FileError(Location(path, 1), f"past the limit of {MOST_FILE_BYTES:,} bytes in a file")
    try:
        return [
            (value, Source(path, layout, line))
            for value, layout, line in Composer(data, path).documents()
            if value is not None
        ]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, data, path) from None
    except yaml.reader.ReaderError as error:
        where = Location(path, data[: error.position].count(b"\n") + 1)
        raise FileError(where, f"not UTF-8 text ({error.reason}); save it as UTF-8") from None
    except UnicodeDecodeError:
        raise FileError(Location(path, 1), "not valid YAML: a tag is not text") from None


def _syntax_error(error: yaml.MarkedYAMLError, data: bytes, path: Path) -> FileError:
    # A key without its colon is noticed only on the next line.
    mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
    number = mark.line if mark else 0
    cause = f"not valid YAML: {', '.join(filter(None, (error.context, error.problem)))}"
    line = b"".join(data.splitlines()[number : number + 1]).decode(errors="replace")
    if hint := typing_hint(line):
        cause += f"; {hint}"
    elif re.search(r"[:,\[-]\s*=", line):
        cause += f". Try to quote this: {QUOTE_IT}"
    return FileError(Location(path, number + 1), cause)


def parse[Parsed: pydantic.BaseModel](schema: type[Parsed], value: Any, source: Source) -> Parsed:
    """Check a value against its schema, and report the first mistake with its line."""
    try:
        return schema.model_validate(value)
    except pydantic.ValidationError as error:
        mendable = [mistake["loc"] for mistake in error.errors() if _is_mendable(mistake)]
    try:
        return schema.model_validate(_mended(value, source, mendable))
    except pydantic.ValidationError as error:
        # A misspelt key also shows as a missing one, and the misspelling is the cause.
        mistake = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    steps = mistake["loc"]
    for step in steps:
        source = source[step]
    key = next((step for step in reversed(steps) if isinstance(step, str)), None)
    if mistake["type"] == "extra_forbidden":
        raise source.error(unknown("key", key, _keys_at(schema, steps[:-1])))
    if mistake["type"] == "missing":
        raise source.error(f"the key {key!r} is missing")
    cause = _CAUSES.get(mistake["type"], mistake["msg"].removeprefix("Value error, "))
    if isinstance(mistake["input"], Expression) and mistake["type"].endswith("_type"):
        cause = "an expression cannot stand here"
    raise source.error(f"{key}: {cause}" if key else cause)


def parse_list[Parsed: pydantic.BaseModel](
    schema: type[Parsed], path: Path, what: str
) -> Iterator[tuple[Parsed, Source]]:
    """The entries of a file that is a list. `what` says so, in the words for its kind of file."""
    for value, source in read_documents(path):
        if not isinstance(value, list):
            raise source.error(f"{what}, each starting with `- `")
        for position, entry in enumerate(value):
            yield parse(schema, entry, source[position]), source[position]


def _is_mendable(mistake: Any) -> bool:
    if mistake["type"] in ("string_type", "pattern_type"):
        return type(mistake["input"]) in (int, float)
    return mistake["type"] == "dict_type" and mistake["input"] is None


def _mended(value: Any, source: Source, places: Sequence[_Steps]) -> Any:
    """Where text is wanted, a number is read as it was written: version 1.20 is not 1.2.

    Where keys are wanted, nothing is no keys.
    """
    if not places:
        return value
    inside = defaultdict[Any, list[_Steps]](list)
    for steps in filter(None, places):
        inside[steps[0]].append(steps[1:])
    if isinstance(value, list):
        return [_mended(part, source[n], inside[n]) for n, part in enumerate(value)]
    if isinstance(value, dict):
        # One mapping may stand in place of a list of them.
        for steps in inside[0] if 0 not in value else ():
            inside[steps[0] if steps else None].append(steps[1:])
        return {
            str(key) if ("[key]",) in inside[key] else key: _mended(
                part, source[key], [steps for steps in inside[key] if steps != ("[key]",)]
            )
            for key, part in value.items()
        }
    if type(value) not in (int, float):
        return {} if value is None else value
    written = source.layout
    return written if isinstance(written, str) and not written.startswith("=") else str(value)


def _keys_at(schema: Any, steps: _Steps) -> list[str]:
    for step in steps:
        if isinstance(step, str) and step in keys_of(schema):
            schema = keys_of(schema)[step].annotation
            while parts := get_args(schema):
                schema = parts[1] if get_origin(schema) is dict else parts[0]
    return list(keys_of(schema))


def keys_of(schema: type[pydantic.BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field for name, field in schema.model_fields.items()}
