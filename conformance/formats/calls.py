"""How an op's reference is written, in any format: a function of the node and its inputs."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import Tree
from conformance.dtypes import DType
from conformance.errors import HarnessError
from conformance.formats.schema import OpSchema

MOST_ITERATIONS = 100_000


class Call(Struct, frozen=True):
    """A node while it is evaluated."""

    schema: OpSchema
    attributes: Mapping[str, Any]
    """With the defaults of this version filled in."""
    inputs: Sequence[Any]
    dtypes: Sequence[DType | None]
    """Of the inputs as the model has them, before floats were widened."""
    output_names: Sequence[str]
    arithmetic: Arithmetic

    @property
    def op(self) -> str:
        return self.schema.op

    @property
    def version(self) -> int:
        return self.schema.version or 0

    def get(self, name: str, default: Any = None) -> Any:
        """An attribute or, in versions where it is an input, that input as numbers in lists."""
        if name in self.attributes:
            return self.attributes[name]
        for port, value in zip(self.schema.inputs, self.inputs):
            if port.name == name and value is not None:
                return np.asarray(value).tolist()
        return default

    def dtype(self, position: int = 0) -> DType:
        dtype = self.dtypes[position]
        assert dtype, f"input {position} of {self.op} holds no tensor"
        return dtype


@dataclass(frozen=True)
class Registry:
    """The references of one format, by op."""

    references: dict[str, Callable[[Any], Any]] = field(default_factory=dict)
    carriers: dict[str, Callable[[Any, Any], list[Tree]]] = field(default_factory=dict)

    def reference[Function: Callable[..., Any]](self, *ops: str) -> Callable[[Function], Function]:
        """Use `function(call, *inputs)` for these ops, in place of the format's own evaluator.

        Absent inputs arrive as None. It returns one output or a tuple of them: arrays, `Answer`s,
        lists for sequences, dicts for maps, None for an empty optional.
        """

        def register(function: Function) -> Function:
            parameters = inspect.signature(function).parameters.values()
            named = sum(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters) - 1

            def apply(call: Call) -> Any:
                return function(call, *call.inputs, *[None] * (named - len(call.inputs)))

            for op in ops:
                assert op not in self.references, f"{op} has two references"
                self.references[op] = apply
            return function

        return register

    def carrier[Function: Callable[..., Any]](self, *ops: str) -> Callable[[Function], Function]:
        """For ops with bodies: `function(call, run_body)` passes values on with their bounds."""

        def register(function: Function) -> Function:
            self.carriers.update(dict.fromkeys(ops, function))
            return function

        return register


def import_modules_of(package: str) -> None:
    """Each registers its references as it is imported."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


def decided(condition: Any) -> Any:
    """The value of a tensor that a branch or a loop goes by."""
    if condition.undefined is not None:
        raise HarnessError("which way the model branches depends on rounding")
    return condition.value
