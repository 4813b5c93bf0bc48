"""How an op's reference is written: a function of the node and its inputs."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import numpy as np
from onnx import GraphProto

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import Tree
from conformance.dtypes import DType
from conformance.formats.schema import OpSchema


@dataclass(frozen=True, slots=True)
class Call:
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


class RunBody(Protocol):
    def __call__(self, body: GraphProto, inputs: Sequence[Tree]) -> list[Tree]: ...

    @property
    def enclosing(self) -> GraphProto:
        """The graph that holds the node."""


_Function = TypeVar("_Function", bound=Callable[..., Any])
REFERENCES: dict[str, Callable[[Call], Any]] = {}
CARRIERS: dict[str, Callable[[Call, RunBody], list[Tree]]] = {}


def reference(*ops: str) -> Callable[[_Function], _Function]:
    """Use `function(call, *inputs)` for these ops, in place of onnx.reference.

    Absent inputs arrive as None. It returns one output or a tuple of them: arrays, `Answer`s,
    lists for sequences, dicts for maps, None for an empty optional.
    """

    def register(function: _Function) -> _Function:
        parameters = inspect.signature(function).parameters.values()
        named = sum(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters) - 1

        def apply(call: Call) -> Any:
            return function(call, *call.inputs, *[None] * (named - len(call.inputs)))

        for op in ops:
            assert op not in REFERENCES, f"{op} has two references"
            REFERENCES[op] = apply
        return function

    return register


def carrier(op: str) -> Callable[[_Function], _Function]:
    """For ops with bodies: `function(call, run_body)` passes values on along with their bounds."""

    def register(function: _Function) -> _Function:
        CARRIERS[op] = function
        return function

    return register
