"""The keys under `structure`, once their expressions are evaluated."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from conformance.casefile.fields import Keys, Listed, OneOrMore, TypeName
from conformance.casefile.reading import Source, parse
from conformance.graph_view import Stage

ANY_BACKEND = "any"


def _present(entries: Any) -> Any:
    """Without those that `when` has switched off."""
    return (
        [entry for entry in entries if entry is not None] if isinstance(entries, list) else entries
    )


def _by_position(inputs: Any) -> Any:
    pairs = dict(enumerate(inputs)) if isinstance(inputs, list) else inputs
    if not isinstance(pairs, dict):
        return pairs
    return {
        position: {"op" if isinstance(source, str) else "values": source}
        if not isinstance(source, dict)
        else source
        for position, source in pairs.items()
        if source is not None
    }


class Tensor(Keys):
    """A constant, as far as it is stated."""

    shape: list[int] | None = None
    values: Any = None
    dtype: TypeName | None = None


class Origin(Tensor):
    """What gives a value: a node, a constant or, with `constant: false`, an input of the graph."""

    op: str | None = None
    attributes: dict[str, Any] = {}
    inputs: Annotated[dict[Annotated[int, Field(ge=0)], Origin], BeforeValidator(_by_position)] = {}
    constant: bool = True

    @model_validator(mode="after")
    def _one_kind(self) -> Origin:
        stated = self.model_fields_set
        of_node = stated & {"op", "attributes", "inputs"}
        of_tensor = stated - of_node
        if (of_node and (of_tensor or not self.op)) or (not self.constant and len(of_tensor) > 1):
            raise ValueError("state a node by its `op`, or a constant, or `constant: false`")
        return self


def _constant_or_name(value: Any) -> Any:
    return value if isinstance(value, str | dict | None) else {"values": value}


class ExpectedNode(Keys):
    op: str
    inputs: list[Annotated[str | Tensor | None, BeforeValidator(_constant_or_name)]] = []
    attributes: dict[str, Any] = {}
    outputs: OneOrMore[str]


class ExpectedGraph(Keys):
    inputs: Listed[str]
    nodes: Annotated[list[ExpectedNode], BeforeValidator(_present)]
    outputs: OneOrMore[str]


class Structure(Keys):
    present: Listed[str] = []
    absent: Listed[str] = []
    count: dict[str, Annotated[int, Field(ge=0)]] = {}
    nodes: Annotated[list[Origin], BeforeValidator(_present)] = []
    equals: ExpectedGraph | None = None

    @model_validator(mode="after")
    def _can_fail(self) -> Structure:
        if not all(node.op for node in self.nodes):
            raise ValueError("each of `nodes` needs an `op`")
        if not (self.present or self.absent or self.count or self.nodes or self.equals):
            raise ValueError("nothing is stated, so nothing could fail")
        return self


class Stages(Keys):
    imported: Structure | None = None
    optimized: Structure | None = None


def stated_for(
    backends: Collection[str], structure: Mapping[str, Any] | None, source: Source
) -> list[tuple[Stage, Structure]]:
    """What holds for a backend of these names. A mistake in any other's block is reported too."""
    stated: list[tuple[Stage, Structure]] = []
    for backend, block in (structure or {}).items():
        stages = parse(Stages, block or {}, source[backend])
        if backend == ANY_BACKEND or backend in backends:
            stated += [(stage, each) for stage, each in stages if each]  # type: ignore[misc]
    return stated
