"""What the engine needs from a model format."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import Struct

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import Tree
from conformance.casefile.catalog import shipped_accuracy
from conformance.custom_ops import CustomOp
from conformance.formats.graph import Graph
from conformance.formats.schema import OpSchema
from conformance.lockstep import Staged, finished
from conformance.runner import Model

Built = tuple[Model, list[Tree]]
"""A model that passes the format's full validation, and what it must return."""


class Judging(Struct, frozen=True):
    arithmetic: Arithmetic = Arithmetic()
    accuracy: Mapping[str, str] = {}
    """Error models by op, in place of those of the shipped descriptions."""
    custom_ops: Sequence[CustomOp] = ()

    def accuracy_of(self, format: str, op: str) -> str | None:
        return self.accuracy.get(op) or shipped_accuracy(format, op)


@dataclass(frozen=True)
class StoredModel:
    model: Model
    ops: Sequence[str]
    opset: int | None
    version: int | None
    """Of its op, if it has only one."""
    output_types: Sequence[str]
    node_count: int


class Format(ABC):
    opsets: range | None = None
    usual_opset: int | None = None
    """Of a graph that states none."""

    def missing(self) -> str | None:
        """What must be installed before this format can be used."""
        return None

    @abstractmethod
    def op_names(self) -> Collection[str]: ...

    @abstractmethod
    def versions(self, op: str) -> Sequence[OpSchema]:
        """Oldest first; empty if there is no such op."""

    def refused_versions(self, op: str) -> Sequence[int]:
        """Versions that exist, but that the format's own validation refuses as deprecated."""
        return ()

    def in_force(self, op: str, opset: int | None) -> OpSchema | None:
        for schema in self.versions(op):
            if schema.opsets is None or opset in schema.opsets:
                return schema
        return None

    def body_opset(self, domain: str, opset: int | None) -> int | None:
        """The opset of the ordinary ops around and inside an op of this domain and opset."""
        return opset

    @abstractmethod
    def building(self, graph: Graph, judging: Judging) -> Staged[Built]: ...

    def build(self, graph: Graph, judging: Judging) -> Built:
        return finished(self.building(graph, judging))

    @abstractmethod
    def load(self, path: Path, outputs: Sequence[str] = ()) -> StoredModel:
        """Read a model in binary or text form, and validate it.

        `outputs` names them for a format that does not.
        """

    @abstractmethod
    def read(self, path: Path) -> Graph:
        """A model file in neutral form, in an order in which it can run. Inputs have no data."""

    @abstractmethod
    def expect(self, model: Model, inputs: Mapping[str, Any], judging: Judging) -> list[Tree]: ...

    @abstractmethod
    def as_text(self, model: Model) -> str: ...

    def close(self) -> None:  # noqa: B027
        """End any helper process."""
