"""A sample's graph, before it takes the form of any one format."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from conformance.dtypes import ValueType
from conformance.formats.schema import OpSchema

Form = Literal["fed", "initializer", "node"]


class Value(Struct, frozen=True):
    """A named value of a graph. Operands hold `data`; a body's inputs and outputs do not."""

    name: str
    type: ValueType
    shape: tuple[int | None, ...] | None
    data: Any = None
    form: Form = "fed"
    limits: Mapping[str, Any] | None = None
    """What other data of this shape must keep to. None if only this data is known to be valid."""


class Node(Struct, frozen=True):
    schema: OpSchema
    inputs: Sequence[Sequence[str]]
    """For each input of the schema, the names given for it: none, one or, if variadic, several."""
    attributes: Mapping[str, Any]
    outputs: Sequence[str]
    """An empty name stands for an optional output that is left out."""
    types: Mapping[str, ValueType] = {}
    empty_names: bool = False
    """Spell trailing absent inputs as empty names, where the format can."""
    name: str = ""
    """In the model that it was read from."""

    @property
    def bodies(self) -> list[Graph]:
        lists = (v if isinstance(v, list) else [v] for v in self.attributes.values())
        return [value for values in lists for value in values if isinstance(value, Graph)]

    @property
    def reads(self) -> list[str]:
        """Its inputs, and what its bodies take from the outer scope."""
        own = [name for names in self.inputs for name in names if name]
        return [*own, *(name for body in self.bodies for name in body.free_names)]


class Graph(Struct, frozen=True):
    """The whole model, or the body of a node."""

    opset: int | None
    values: Sequence[Value]
    nodes: Sequence[Node]
    outputs: Sequence[Value] = ()
    """Of a body, which declares their types."""
    results: Sequence[str] = ()
    """The outputs of a whole model."""
    domain: str = ""
    """The domain that `opset` is of."""

    @property
    def feeds(self) -> dict[str, Any]:
        return {value.name: value.data for value in self.values if value.form == "fed"}

    @property
    def free_names(self) -> list[str]:
        known = {value.name for value in self.values} | set(made_by(self.nodes))
        read = [*(name for node in self.nodes for name in node.reads)]
        read += [value.name for value in self.outputs]
        return [name for name in dict.fromkeys(read) if name not in known]

    def cut(self, kept: Collection[int], computed: Mapping[str, Value]) -> Graph:
        """Only the nodes at these positions. What the others gave them is fed, from `computed`."""
        nodes = [self.nodes[position] for position in sorted(kept)]
        operands = {value.name: value for value in self.values}
        part = replace(self, values=(), nodes=nodes)
        values = [operands.get(name) or computed[name] for name in part.free_names]
        ends = {*self.results, *unread(nodes)}
        return replace(part, values=values, results=[n for n in made_by(nodes) if n in ends])


def made_by(nodes: Sequence[Node]) -> Iterator[str]:
    return (name for node in nodes for name in node.outputs if name)


def unread(nodes: Sequence[Node]) -> list[str]:
    read = {name for node in nodes for name in node.reads}
    return [name for name in made_by(nodes) if name not in read]
