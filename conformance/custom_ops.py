"""The references that vendors register for the ops of their own domains."""

import inspect
import runpy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

_registered: dict[tuple[str, str], Callable[..., Any]] = {}


def reference[Function: Callable[..., Any]](domain: str, op: str) -> Callable[[Function], Function]:
    """Register `function(*inputs, **attributes)`, which returns an array or a tuple of them."""

    def register(function: Function) -> Function:
        _registered[domain, op] = function
        return function

    return register


@cache
def _load_entry_points() -> None:
    from importlib.metadata import entry_points  # slow, and every runner imports this module

    for entry in entry_points(group="conformance.references"):
        entry.load()


def registered(domain: str, op: str) -> Callable[..., Any] | None:
    _load_entry_points()
    return _registered.get((domain, op))


def registered_ops() -> list[str]:
    _load_entry_points()
    return [op for _, op in _registered]


@dataclass(frozen=True)
class CustomOp:
    """Travels with a model, since a runner's process has read neither case file nor conftest.py."""

    schema: Any
    accuracy: str
    file: str | None
    """Registers the reference when it is run."""

    @classmethod
    def of(cls, schema: Any, accuracy: str) -> CustomOp:
        function = registered(schema.domain, schema.op)
        return cls(schema, accuracy, function and inspect.getsourcefile(inspect.unwrap(function)))

    @property
    def function(self) -> Callable[..., Any]:
        domain, op = self.schema.domain, self.schema.op
        if self.file and not registered(domain, op):
            runpy.run_path(self.file)
        if function := registered(domain, op):
            return function
        raise LookupError(
            f"{op} has no reference: register one with @conformance.reference({domain!r}, {op!r})"
        )
