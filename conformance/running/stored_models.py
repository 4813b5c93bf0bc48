"""Items whose model is given: by a case's `model:`, by a test-data folder, or through the API."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from conformance.accuracy.comparison import why_unprovable
from conformance.accuracy.expected import Tree, values_of
from conformance.accuracy.stored import around_stored, with_default_bound, with_tolerance
from conformance.casefile.documents import Case
from conformance.casefile.expressions import expressions_in
from conformance.casefile.reading import Source
from conformance.dtypes import type_named
from conformance.errors import FileError, Location, describe, unknown
from conformance.formats import get_format
from conformance.formats.interface import Judging, StoredModel
from conformance.formats.onnx import test_data
from conformance.runner import InputType, Model
from conformance.running.checks import Check, Origin, Verdict, harness_error
from conformance.running.identity import Identity
from conformance.running.items import Item, Skip
from conformance.running.making import stated_output
from conformance.running.settings import LEVELS, Settings
from conformance.running.stored_checks import CHECKS_FILE, Changed, ExportedFolder
from conformance.sampling.choices import RandomChooser
from conformance.sampling.custom import custom_ops_of
from conformance.sampling.profiles import Filler
from conformance.sampling.tensors import as_spec, is_tensor_list, make_data
from conformance.structure.keys import stated_for


def _loaded(path: Path, format: str, blamed: Location, outputs: Sequence[str] = ()) -> StoredModel:
    try:
        return get_format(format).load(path, outputs)
    except Exception as error:
        raise FileError(blamed, f"cannot load {path.name}: {describe(error)}") from None


class _StoredItem(Item):
    _accuracy: Mapping[str, str] = {}

    def __init__(self, stored: StoredModel, name: str) -> None:
        self._stored, model = stored, stored.model
        types = [*(type.dtype for type in model.inputs.values()), *stored.output_types]
        self.identity = Identity(
            model.format, stored.ops, stored.version, stored.opset, next(iter(types), None), name
        )

    def _judging(self, settings: Settings) -> Judging:
        model = self._stored.model
        arithmetic = structs.replace(
            settings.arithmetic(model.format), fused=self._stored.node_count > 1
        )
        return Judging(arithmetic, self._accuracy, model.custom_ops)

    def _reference(self, inputs: Mapping[str, Any], settings: Settings) -> list[Tree]:
        model = self._stored.model
        return get_format(model.format).expect(model, inputs, self._judging(settings))

    def _bounds(self, inputs: Mapping[str, Any], settings: Settings) -> list[Tree]:
        """Stored outputs need the reference only for its bounds, and have a default for those."""
        try:
            return self._reference(inputs, settings)
        except Exception:
            return [None] * len(self._stored.output_types)

    def _around(
        self, outputs: Sequence[Any], inputs: Mapping[str, Any], settings: Settings
    ) -> list[Tree]:
        arithmetic = settings.arithmetic(self.identity.format)
        pairs = zip(outputs, self._bounds(inputs, settings))
        return [around_stored(*pair, arithmetic) for pair in pairs]

    def _check(
        self,
        params: Mapping[str, Any],
        inputs: dict[str, Any],
        expected: Sequence[Tree],
        settings: Settings,
    ) -> Check:
        if tolerance := self.tolerance:
            expected = [with_tolerance(tree, tolerance.rtol, tolerance.atol) for tree in expected]
        model, origin = self._stored.model, Origin(None, self._judging(settings))
        return Check(params, model, inputs, expected, why_unprovable(expected), origin=origin)


class GivenItem(_StoredItem):
    """One check of a model and inputs that are at hand, and perhaps of its outputs too."""

    def __init__(
        self, stored: StoredModel, name: str, inputs: dict[str, Any], outputs: Sequence[Any] | None
    ) -> None:
        super().__init__(stored, name)
        _check_inputs(inputs, stored.model)
        _check_outputs(outputs or (), stored.output_types)
        self._inputs, self._outputs = inputs, outputs

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        inputs, arithmetic = self._inputs, settings.arithmetic(self.identity.format)
        try:
            if self._outputs is None:
                reference = self._reference(inputs, settings)
                expected = [with_default_bound(tree, arithmetic) for tree in reference]
            else:
                expected = self._around(self._outputs, inputs, settings)
        except Exception as error:
            yield harness_error({}, error)
        else:
            yield self._check({}, inputs, expected, settings)


class FolderItem(_StoredItem):
    def __init__(self, model: Path) -> None:
        self._folder, self._exported = model.parent, _as_exported(model.parent)
        stored = self._exported and self._exported.stored
        format, outputs = test_data.MODEL_FILES[model.name], stored.outputs if stored else ()
        super().__init__(_loaded(model, format, Location(model, 1), outputs), model.parent.name)
        if stored:
            subject, self._accuracy = stored.subject, stored.accuracy
            self.identity = replace(subject.identity, case=model.parent.name)
            self.tolerance, self.structure_for = subject.stated_tolerance, subject.structure_for

    @property
    def param_names(self) -> Collection[str]:
        return self._exported.stored.subject.param_names if self._exported else ()

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        count = len(test_data.data_sets(self._folder))
        if self._exported is None or count != len(self._exported.stored.data_sets):
            return self._from_values(settings)
        try:
            exported = self._exported.checks(settings.backend_names)
        except Changed:
            return self._from_values(settings)
        arithmetic = structs.replace(self._exported.stored.arithmetic, fused=False)
        if arithmetic == settings.arithmetic(self.identity.format):
            return exported
        return (self._bounded_anew(check, settings) for check in exported)

    def _bounded_anew(self, check: Check | Verdict, settings: Settings) -> Check | Verdict:
        """For a backend that computes otherwise than the export assumed."""
        if isinstance(check, Verdict):
            return check
        expected = self._around(values_of(list(check.expected)), check.inputs, settings)
        anew = self._check(check.params, check.inputs, expected, settings)
        return structs.replace(anew, structure=check.structure)

    def _from_values(self, settings: Settings) -> Iterator[Check | Verdict]:
        types = self._stored.model.inputs
        for data_set in test_data.data_sets(self._folder):
            params = {"data_set": data_set.name}
            try:
                values = test_data.read_values(data_set, "input", [t.dtype for t in types.values()])
                outputs = test_data.read_values(data_set, "output", self._stored.output_types)
                inputs = dict(zip(types, values))
                _check_inputs(inputs, self._stored.model)
                _check_outputs(outputs, self._stored.output_types)
            except Exception as error:
                yield harness_error(params, error)
                continue
            yield self._check(params, inputs, self._around(outputs, inputs, settings), settings)


def _as_exported(folder: Path) -> ExportedFolder | None:
    try:
        return ExportedFolder(folder) if (folder / CHECKS_FILE).exists() else None
    except ValueError as error:
        raise FileError(Location(folder / CHECKS_FILE, 1), str(error)) from None


def _check_inputs(inputs: Mapping[str, Any], model: Model) -> None:
    for name, value in inputs.items():
        _check_value(f"input {name}", value, model.inputs[name])


def _check_outputs(outputs: Sequence[Any], types: Sequence[str]) -> None:
    for number, (value, type) in enumerate(zip(outputs, types)):
        _check_value(f"expected output {number}", value, InputType(type, None))


def _check_value(what: str, value: Any, declared: InputType) -> None:
    """Or the backend would be blamed for a mistake in what was given."""
    type = type_named(declared.dtype)
    if type.container:
        if type.inner and type.container != "map" and value is not None:
            for member in value if type.container == "seq" else [value]:
                _check_value(what, member, InputType(type.inner.name, None))
        return
    fits = declared.shape is None or (
        len(declared.shape) == value.ndim
        and all(size in (None, actual) for size, actual in zip(declared.shape, value.shape))
    )
    if not fits or value.dtype != type.element.numpy:
        shape = "" if declared.shape is None else list(declared.shape)
        raise ValueError(
            f"{what} is {value.dtype}{list(value.shape)}, "
            f"but the model declares {declared.dtype}{shape}"
        )


class ModelFileItem(_StoredItem):
    def __init__(self, case: Case, source: Source, format: str) -> None:
        path = source.path.parent / str(case.model)
        super().__init__(_loaded(path, format, source["model"].location), case.name)
        self._case, self._source, self.structure_for = case, source, case.structure or ()
        declaring = replace(self._stored.model, custom_ops=custom_ops_of(source.path))
        self._stored = replace(self._stored, model=declaring)
        self.marks, self.line, self.tolerance = case.marks, source.line, case.tolerance
        model = self._stored.model
        for key, kind, given, known in (
            ("args", "input", case.args, model.inputs),
            ("expect", "output", case.expect or {}, model.output_names),
        ):
            for name in given.keys() - set(known):
                raise source[key][name].error(unknown(kind, name, known))
        for expression in expressions_in([case.args, case.expect, case.structure]):
            raise FileError(expression.location, "a case with a `model` takes no expressions")
        self._random = [
            name
            for name in model.inputs
            if isinstance(arg := case.args.get(name, {}), dict)
            and not arg.keys() & {"values", "empty"}
        ]
        if case.expect and self._random:
            raise source["args"].error(f"beside `expect`, the input {self._random[0]} needs values")

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        if self._case.skip:
            raise Skip(self._case.skip)
        names, place = settings.backend_names, self._source["structure"]
        structure = stated_for(names, self._case.structure, place)
        seeds = RandomChooser(f"{self.identity.id} {settings.seed}")
        count = settings.samples or settings.fuzz or LEVELS[settings.level].least
        for _ in range(count if self._random else 1):
            seed = seeds.index(1 << 31, ("data_seed", 0))
            params = {"data_seed": seed} if self._random else {}
            inputs = self._inputs(
                Filler(seed, "ordinary", settings.arithmetic(self.identity.format))
            )
            try:
                check = self._check(params, inputs, self._expected(inputs, settings), settings)
                yield structs.replace(check, structure=structure)
            except FileError:
                raise
            except Exception as error:
                yield harness_error(params, error)

    def _inputs(self, filler: Filler) -> dict[str, Any]:
        inputs = {}
        for name, type in self._stored.model.inputs.items():
            try:
                spec = self._case.args.get(name, {})
                if not (spec and is_tensor_list(spec)):
                    spec = dict(as_spec(spec))
                    if type.shape is not None and None not in type.shape:
                        spec.setdefault("shape", list(type.shape))
                inputs[name] = make_data(spec, type_named(type.dtype), filler)
                _check_value(f"input {name}", inputs[name], type)
            except (ValueError, TypeError) as error:
                raise self._source["args"][name].error(f"{name}: {error}") from None
        return inputs

    def _expected(self, inputs: Mapping[str, Any], settings: Settings) -> list[Tree]:
        stored, stated = self._stored, self._case.expect or {}
        names, arithmetic = stored.model.output_names, settings.arithmetic(stored.model.format)
        evaluate = self._bounds if stated.keys() >= set(names) else self._reference
        expected = []
        for name, type, tree in zip(names, stored.output_types, evaluate(inputs, settings)):
            if name in stated:
                try:
                    values = stated_output(stated[name], tree, type_named(type))
                except (ValueError, TypeError) as error:
                    raise self._source["expect"][name].error(f"{name}: {error}") from None
                tree = around_stored(values, tree, arithmetic)
            else:
                tree = with_default_bound(tree, arithmetic)
            expected.append(tree)
        return expected
