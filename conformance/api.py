"""Judges a model that a vendor's own code has built, by the reference and bounds of a run."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Protocol

import numpy as np

from conformance.accuracy.expected import values_of
from conformance.backend.client import DEFAULT_TIMEOUT, Backend
from conformance.backend.messages import BackendSpec
from conformance.dtypes import type_named
from conformance.errors import StartError, UsageError, describe, unknown
from conformance.formats import format_of_file, get_format
from conformance.formats.interface import StoredModel
from conformance.outcomes import Outcome
from conformance.records import Record
from conformance.runner import FORMAT_NAMES, PRECISIONS, Model
from conformance.running.checks import Verdict
from conformance.running.execution import Executor
from conformance.running.items import Item
from conformance.running.known_failures import KnownFailures
from conformance.running.settings import Settings
from conformance.running.stored_models import GivenItem


class Proto(Protocol):
    """A ModelProto or a GraphDef. A protocol, so that neither library has to be imported."""

    def SerializeToString(self) -> bytes: ...  # noqa: N802


class CheckFailed(AssertionError):
    """A check ended in any other way than as a pass."""

    outcome: Outcome
    message: str
    expected: list[Any] | None = None
    """One right result, if the backend is to blame."""
    actual: list[Any] | None = None
    """The backend's outputs, if they are a mismatch."""


class BackendUnderTest:
    """Comes from `open_backend`, or from pytest as the `backend` fixture."""

    def __init__(
        self, executor: Executor, case: str = "api", keep: Callable[[Record], None] | None = None
    ) -> None:
        self._executor, self._case, self._keep, self._count = executor, case, keep, 0

    @property
    def formats(self) -> frozenset[str]:
        return self._executor.backend.info.formats

    @property
    def versions(self) -> Mapping[str, str]:
        return self._executor.backend.info.versions

    def check(
        self,
        model: Proto | bytes | str | os.PathLike[str],
        inputs: Mapping[str, Any] | Sequence[Any] = (),
        *,
        expect: Sequence[Any] | None = None,
        format: Literal["onnx", "tensorflow"] | None = None,
        output_names: Sequence[str] = (),
    ) -> None:
        """Run the model once, and raise `CheckFailed` unless it is proved right.

        `expect` gives all outputs in place of the reference. `output_names` chooses a GraphDef's.
        A model or inputs that are not valid raise `UsageError`.
        """
        __tracebackhide__ = True
        self._count += 1
        case = self._case if self._count == 1 else f"{self._case}-{self._count}"
        try:
            stored = _stored(model, format, output_names)
            if stored.model.format not in self.formats:
                raise _failure(Outcome.UNSUPPORTED, f"it takes no {stored.model.format} models")
            item = GivenItem(stored, case, _inputs(inputs, stored.model), _outputs(expect, stored))
        except (ValueError, TypeError, OverflowError) as error:
            raise UsageError(str(error)) from None
        record, verdicts = self._run(item)
        if self._keep:
            self._keep(record)
        (outcome,) = map(Outcome, record["counts"])
        if outcome is Outcome.PASS:
            return
        failures = record["failures"]
        failure = _failure(
            outcome, failures[0]["message"] if failures else record["notes"][outcome]
        )
        for verdict in verdicts:
            assert verdict.check
            failure.expected = values_of(list(verdict.check.expected))
            failure.actual = None if verdict.outputs is None else list(verdict.outputs)
        raise failure

    def _run(self, item: Item) -> tuple[Record, list[Verdict]]:
        """With the verdict on a new failure, which holds the outputs."""
        verdicts: list[Verdict] = []

        def explain(
            item: Item, failures: Sequence[Verdict], is_new: Callable[[Verdict], bool]
        ) -> Sequence[Record]:
            verdicts.extend(failures)
            return self._executor.explain(item, failures, is_new)

        return replace(self._executor, explain=explain).run(item), verdicts


@contextmanager
def open_backend(
    name: str,
    options: Mapping[str, object] | None = None,
    *,
    precision: Literal["float16", "bfloat16", "tf32"] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Iterator[BackendUnderTest]:
    """Start a backend in a process of its own. The arguments mean what a run's options do."""
    if precision not in (None, *PRECISIONS[1:]):
        raise UsageError(unknown("precision", precision, PRECISIONS[1:]))
    texts = {key: str(value) for key, value in (options or {}).items()}
    with closing(Backend(BackendSpec(name, texts, Path.cwd()), timeout)) as backend:
        try:
            info = backend.info
        except StartError as error:
            raise UsageError(str(error)) from None
        settings = Settings(
            precision=precision or info.lower_precision, narrow_sums=info.narrow_sums
        )
        yield BackendUnderTest(
            Executor(backend, settings, KnownFailures((), {}), _no_findings, None)
        )


def _no_findings(*_: object) -> list[Record]:
    return []


def _failure(outcome: Outcome, message: str) -> CheckFailed:
    failure = CheckFailed(f"{outcome}: {message}")
    failure.outcome, failure.message = outcome, message
    return failure


def _stored(model: Any, format: str | None, output_names: Sequence[str]) -> StoredModel:
    if format not in (None, *FORMAT_NAMES):
        raise ValueError(unknown("format", format, FORMAT_NAMES))
    if isinstance(model, str | os.PathLike):
        path = Path(model)
        return _loaded(path, format or format_of_file(path, "tensorflow"), output_names)
    if hasattr(model, "SerializeToString"):
        implied = "tensorflow" if type(model).__name__ == "GraphDef" else "onnx"
        format, model = format or implied, model.SerializeToString()
    if not isinstance(model, bytes):
        raise TypeError(f"a model is a proto, bytes or a path, not {type(model).__name__}")
    held = Model(format or "onnx", model, {}, ())
    try:
        return _loaded(held.path, held.format, output_names)
    finally:
        held.remove_file()


def _loaded(path: Path, format: str, output_names: Sequence[str]) -> StoredModel:
    if missing := get_format(format).missing():
        raise ValueError(f"the model is taken for a GraphDef, and {missing}")
    try:
        stored = get_format(format).load(path, output_names)
    except Exception as error:
        raise ValueError(f"not a valid {format} model: {describe(error)}") from None
    names = stored.model.output_names
    if not names:
        raise ValueError("the model has no outputs, so nothing could be wrong")
    if output_names and format == "onnx" and tuple(output_names) != names:
        raise ValueError("an ONNX model names its own outputs")
    return stored


def _inputs(given: Mapping[str, Any] | Sequence[Any], model: Model) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        given = dict(zip(model.inputs, _one_each(given, list(model.inputs), "inputs")))
    for name in given.keys() - model.inputs.keys():
        raise ValueError(unknown("input", name, model.inputs))
    for name in model.inputs.keys() - given.keys():
        raise ValueError(f"the input {name!r} is missing")
    return {name: _value(given[name], type.dtype) for name, type in model.inputs.items()}


def _outputs(given: Sequence[Any] | None, stored: StoredModel) -> list[Any] | None:
    if given is None:
        return None
    values = _one_each(given, stored.model.output_names, "expect")
    return list(map(_value, values, stored.output_types))


def _one_each(values: object, names: Sequence[str], argument: str) -> Sequence[Any]:
    if not (isinstance(values, list | tuple) and len(values) == len(names)):
        raise ValueError(f"`{argument}` needs a list with one value for each of {list(names)}")
    return values


def _value(value: Any, type_name: str) -> Any:
    """Plain numbers and lists take the declared dtype. An array keeps its own."""
    type = type_named(type_name)
    if type.container == "map" or (type.container == "optional" and value is None):
        return value
    if type.inner:
        inner = type.inner.name
        return (
            [_value(x, inner) for x in value] if type.container == "seq" else _value(value, inner)
        )
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind not in "UT":
        return np.asarray(value)
    return np.asarray(value, type.element.numpy)
