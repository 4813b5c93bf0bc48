"""The checks of one model as a test-data folder, with all that it takes to judge them again."""

import hashlib
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import Tree, values_of
from conformance.casefile.documents import Tolerance
from conformance.casefile.fields import FormatName
from conformance.errors import HarnessError, describe
from conformance.formats import get_format
from conformance.formats.interface import Judging
from conformance.formats.onnx import test_data, value_files
from conformance.graph_view import Stage
from conformance.runner import InputType, Model
from conformance.running.checks import Check, Origin, Verdict, harness_error
from conformance.running.identity import Identity
from conformance.running.items import Item
from conformance.running.results import as_json
from conformance.running.stored_bounds import Bound, bounds_of, with_properties, within_bounds
from conformance.structure.keys import ANY_BACKEND, Structure

EXPORT_VERSION = 1
CHECKS_FILE = "checks.json"
_BOUNDS_FILE, _BOUNDS_TYPE = "bounds.pb", "seq(float64)"
_FLOAT_TAG = "$float"
Structures = Mapping[str, Sequence[tuple[Stage, Structure]]]
"""By backend."""


class Changed(Exception):
    """A folder's files are not those that were exported."""


class Versioned(msgspec.Struct):
    export_version: int


class Subject(msgspec.Struct, omit_defaults=True):
    """What a record and a known-failure rule need to know of an item."""

    identity: Identity
    param_names: list[str] = []
    tolerance: dict[str, Any] | None = None
    structure_for: list[str] = []

    @classmethod
    def of(cls, item: Item) -> Subject:
        tolerance = item.tolerance.model_dump() if item.tolerance else None
        return cls(item.identity, sorted(item.param_names), tolerance, list(item.structure_for))

    @property
    def stated_tolerance(self) -> Tolerance | None:
        return None if self.tolerance is None else Tolerance(**self.tolerance)


class DataSet(msgspec.Struct, omit_defaults=True):
    params: dict[str, Any]
    bounds: list[Bound]
    unjudged: str | None = None
    follows: bool = False
    """It is there to show what the compiled model keeps from the run before."""
    structure: dict[str, list[tuple[Stage, dict[str, Any]]]] = {}


class StoredChecks(Versioned):
    """The contents of checks.json."""

    subject: Subject
    format: FormatName
    inputs: dict[str, InputType]
    outputs: tuple[str, ...]
    arithmetic: Arithmetic
    accuracy: dict[str, str]
    data_sets: list[DataSet]
    sha256: str


def read_versioned[Stored](path: Path, type: type[Stored]) -> Stored:
    (data,) = value_files.read_files([path])
    version = msgspec.json.decode(data, type=Versioned).export_version
    if version != EXPORT_VERSION:
        raise ValueError(
            f"it is an export of version {version}, and this harness reads {EXPORT_VERSION}"
        )
    return msgspec.json.decode(data, type=type)


def portable(value: Any) -> Any:
    """JSON has no NaN and no infinity, and a rule's `when` needs them back as numbers."""
    if isinstance(value, Mapping):
        return {str(key): portable(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(portable, value))
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {_FLOAT_TAG: str(value)}
    return as_json(value)


def restored(value: Any) -> Any:
    if isinstance(value, dict):
        if _FLOAT_TAG in value:
            return float(value[_FLOAT_TAG])
        return {key: restored(part) for key, part in value.items()}
    return list(map(restored, value)) if isinstance(value, list) else value


def _digest(files: Mapping[str, bytes], data_sets: Sequence[DataSet]) -> str:
    """Of all that decides a verdict on numbers."""
    bounds = msgspec.json.encode([(each.bounds, each.unjudged) for each in data_sets])
    parts = [*(files[name] for name in sorted(files)), bounds]
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def files_of(item: Item, checks: Sequence[tuple[Check, Structures]]) -> dict[str, bytes]:
    """By path. The checks share one model."""
    first = checks[0][0]
    assert first.origin
    model, judging = first.model, first.origin.judging
    runs = [(check.inputs, values_of(list(check.expected))) for check, _ in checks]
    files, data_sets = test_data.folder_files(model, runs), []
    for number, (check, structures) in enumerate(checks):
        bounds, arrays = bounds_of(check.expected)
        if arrays:
            data = value_files.encoded(arrays, "bounds", _BOUNDS_TYPE)
            files[f"test_data_set_{number}/{_BOUNDS_FILE}"] = data
        structure = {
            backend: [(stage, portable(s.model_dump(exclude_unset=True))) for stage, s in stated]
            for backend, stated in structures.items()
            if stated
        }
        follows = check.before is not None
        data_sets.append(
            DataSet(portable(check.params), bounds, check.unprovable, follows, structure)
        )
    accuracy = {op: judging.accuracy_of(model.format, op) for op in item.identity.ops}
    stored = StoredChecks(
        EXPORT_VERSION,
        Subject.of(item),
        model.format,
        dict(model.inputs),
        model.output_names,
        judging.arithmetic,
        {op: name for op, name in accuracy.items() if name},
        data_sets,
        _digest(files, data_sets),
    )
    return files | {CHECKS_FILE: msgspec.json.encode(stored) + b"\n"}


class ExportedFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.stored = path, read_versioned(path / CHECKS_FILE, StoredChecks)

    def model(self) -> Model:
        stored = self.stored
        (data,) = value_files.read_files([self.path / test_data.model_file(stored.format)])
        return Model(stored.format, data, stored.inputs, stored.outputs)

    def _names(self, number: int) -> tuple[list[str], list[str], list[str]]:
        """Of a data set's files: its inputs, its outputs and its bounds."""
        stored, place = self.stored, f"test_data_set_{number}"
        bounds = stored.data_sets[number].bounds
        has_arrays = any((b.centre, b.allowed, b.undefined) != (None,) * 3 for b in bounds)
        return (
            [f"{place}/input_{position}.pb" for position in range(len(stored.inputs))],
            [f"{place}/output_{position}.pb" for position in range(len(stored.outputs))],
            [f"{place}/{_BOUNDS_FILE}"] if has_arrays else [],
        )

    def _files(self, model: Model) -> dict[str, bytes]:
        files = {test_data.model_file(model.format): model.data}
        for number in range(len(self.stored.data_sets)):
            for names in self._names(number):
                files.update(zip(names, value_files.read_files([self.path / n for n in names])))
        return files

    def checks(self, backend_names: Collection[str]) -> Iterator[Check | Verdict]:
        """One for each data set. Raises `Changed` at once."""
        try:
            model = self.model()
            files = self._files(model)
        except ValueError as error:
            raise Changed(str(error)) from None
        if _digest(files, self.stored.data_sets) != self.stored.sha256:
            raise Changed("its model, inputs, expected outputs or bounds were changed")
        return self._checks(model, files, backend_names)

    def _values(
        self, number: int, model: Model, files: Mapping[str, bytes]
    ) -> tuple[dict[str, Any], list[Tree]]:
        """A data set's inputs, and what is expected of its outputs."""
        input_types = [type.dtype for type in model.inputs.values()]
        output_types = test_data.output_types(model)
        types: list[Sequence[str | None]] = [input_types, output_types, [_BOUNDS_TYPE]]
        inputs, outputs, arrays = (
            value_files.values_in(list(map(Path, names)), [files[n] for n in names], their_types)
            for names, their_types in zip(self._names(number), types)
        )
        bounds = self.stored.data_sets[number].bounds
        expected = within_bounds(outputs, bounds, arrays[0] if arrays else [])
        return dict(zip(model.inputs, map(value_files.as_input, inputs))), expected

    def _checks(
        self, model: Model, files: Mapping[str, bytes], backend_names: Collection[str]
    ) -> Iterator[Check | Verdict]:
        judging, previous = Judging(self.stored.arithmetic, self.stored.accuracy), None
        for number, data_set in enumerate(self.stored.data_sets):
            params = restored(data_set.params)
            structure = [
                (stage, Structure.model_validate(restored(stated)))
                for backend, stages in data_set.structure.items()
                if backend == ANY_BACKEND or backend in backend_names
                for stage, stated in stages
            ]
            before, origin = previous if data_set.follows else None, Origin(None, judging)
            try:
                inputs, expected = self._values(number, model, files)
                previous = Check(
                    params, model, inputs, expected, data_set.unjudged, structure, origin, before
                )
                yield _completed(previous, data_set.bounds, judging)
            except (HarnessError, ValueError) as error:
                yield harness_error(params, error)


def _completed(check: Check, bounds: Sequence[Bound], judging: Judging) -> Check:
    if not any(bound.by_property for bound in bounds):
        return check
    model, stored = check.model, list(check.expected)
    try:
        format = get_format(model.format)
        if missing := format.missing():
            raise HarnessError(missing)
        expected: list[Tree] = with_properties(
            stored, bounds, format.expect(model, check.inputs, judging)
        )
        if difference := first_difference(model.output_names, expected, values_of(stored)):
            raise HarnessError(f"it refuses the exported answer: {difference}")
    except Exception as error:
        raise HarnessError(
            f"an output is judged by a property, which cannot be had here: {describe(error)}"
        ) from None
    return replace(check, expected=expected)
