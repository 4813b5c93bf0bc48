"""The documented keys of the records in results.jsonl, and their types.

A key with a default is filled in where a record lacks it. One that is UNSET stays absent.
"""

from datetime import datetime
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from conformance.outcomes import Outcome

Record = dict[str, Any]
_Count = Annotated[int, Meta(ge=0)]


class _Header(Struct):
    backend: str
    started: Annotated[datetime, Meta(tz=True)]
    options: dict[str, Any] = {}
    versions: dict[str, str] = {}
    device: str | None = None
    device_precision: str | None = None
    caveats: dict[str, str] = {}
    harness: dict[str, str] = {}
    seed: int | None = None
    level: str | None = None
    samples: _Count | None = None
    fuzz: _Count | None = None
    fuzz_time: float | None = None
    precision: str | None = None
    filters: dict[str, Any] = {}
    corpus: str | None = None
    planned: _Count = 0
    claim: list[Any] | None = None
    shard: tuple[_Count, _Count] | None = None
    selection: str | None = None
    selected: _Count | None = None


class _Output(Struct):
    name: str
    expected: str | None
    actual: str | None


class _Finding(Struct):
    params: Record = {}
    message: str = ""
    confirmed: bool | None = None
    tried: dict[str, str] = {}
    outputs: list[_Output] | UnsetType = UNSET


class _Failure(Struct):
    outcome: Outcome
    message: str
    params: Record = {}
    known: bool = False
    repro: str | None = None
    reason: str | UnsetType = UNSET
    rule: str | UnsetType = UNSET
    model: str | UnsetType = UNSET
    group: str | UnsetType = UNSET
    finding: _Finding | UnsetType = UNSET


class _Item(Struct):
    id: str
    ops: list[str]
    counts: dict[Outcome, _Count]
    failures: list[_Failure]
    format: str | None = None
    version: int | None = None
    opset: int | None = None
    dtype: str | None = None
    case: str | None = None
    models: _Count = 0
    graph: str | UnsetType = UNSET
    structure: str | UnsetType = UNSET
    skipped: str | UnsetType = UNSET
    notes: dict[str, str] | UnsetType = UNSET
    bound: str | Record | UnsetType = UNSET
    worst: float | UnsetType = UNSET
    rerun: str | UnsetType = UNSET
    claimed: bool | UnsetType = UNSET


def checked_header(record: Record) -> Record:
    return _filled(record, msgspec.convert(record, _Header))


def checked_item(record: Record) -> Record:
    item = msgspec.convert(record, _Item)
    for kept, failure in zip(record["failures"], item.failures):
        _filled(kept, failure)
        if failure.finding is not UNSET:
            _filled(kept["finding"], failure.finding)
    return _filled(record, item)


@cache
def _always_present(kind: type[Struct]) -> list[str]:
    return [field.name for field in msgspec.structs.fields(kind) if field.default is not UNSET]


def _filled(record: Record, checked: Struct) -> Record:
    for name in _always_present(type(checked)):
        if name not in record:
            record[name] = getattr(checked, name)
    return record
