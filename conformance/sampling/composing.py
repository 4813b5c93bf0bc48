"""Composes a random graph from the descriptions of single ops."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import Expected
from conformance.casefile.catalog import shipped_description
from conformance.casefile.documents import SWEEP_CASE
from conformance.dtypes import ValueType, dtype_of, type_named
from conformance.errors import FileError, HarnessError
from conformance.formats import get_format
from conformance.formats.graph import Graph, Node, Value, unread
from conformance.formats.interface import Judging
from conformance.sampling.choices import Chooser
from conformance.sampling.description import Cell, described
from conformance.sampling.draws import Scale
from conformance.sampling.params import Pins, Unmet
from conformance.sampling.recipe import Recipe
from conformance.sampling.tensors import keeps_to

_SCALE = Scale((1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 8, 17), 512)
_MOST_ELEMENTS = 1 << 13
_DRAWS_FOR_A_SHAPE = 10
_TRIES_FOR_A_NODE = 12
_PROFILES = ("ordinary", "ordinary", "whole", "magic", "ties", "small")
_OPERANDS = ("initializers", "initializers", "constant_nodes", "fed")


@cache
def _recipe(format: str, op: str, opset: int | None, type: ValueType) -> Recipe | None:
    loaded = shipped_description(format, op)
    if loaded is None or loaded.document.captures or loaded.document.nodes:
        return None
    description = described(loaded, op)
    for cell in description.cells([opset] if opset else None):
        if cell.type == type and not (cell.schema.domain or description.why_left_out(cell)):
            return Recipe(description, SWEEP_CASE, loaded.source, cell, _SCALE)
    return None


@dataclass
class Composition:
    """A graph that grows by one node at a time. Each new node reads what an earlier one gave."""

    format: str
    opset: int | None
    arithmetic: Arithmetic
    chooser: Chooser
    nodes: list[Node] = field(default_factory=list)
    drawn: list[tuple[Cell, dict[str, Any]]] = field(default_factory=list)
    """The cell and the params of each node."""
    operands: list[Value] = field(default_factory=list)
    computed: dict[str, Value] = field(default_factory=dict)
    """What each node gives, as a value to feed in its place."""

    def pick(self, options: Sequence[Any]) -> Any:
        return options[self.chooser.index(len(options), ("graph", 0))]

    def graph(self) -> Graph:
        results = unread(self.nodes)
        if not self.pick(range(4)):  # an optimizer must keep an intermediate that is an output too
            results = list(dict.fromkeys([self.pick(list(self.computed)), *results]))
        return Graph(self.opset, self.operands, self.nodes, results=results)

    def grow(self, ops: Sequence[str], type: ValueType) -> None:
        """Add a node, if one of a few tries gives a valid one. The first takes this type."""
        for _ in range(_TRIES_FOR_A_NODE):
            given = list(self.computed.values())
            source = self.pick([*given, *given[-1:] * 2 * len(given)]) if given else None
            recipe = _recipe(
                self.format, self.pick(ops), self.opset, source.type if source else type
            )
            try:
                if recipe and self._add(recipe, source):
                    return
            except Unmet, FileError, HarnessError, ValueError, IndexError:
                continue  # this op does not take that value

    def _add(self, recipe: Recipe, source: Value | None) -> bool:
        pins = {"profile": self.pick(_PROFILES), "operands": self.pick(_OPERANDS)}
        if source:
            pins["symbolic"] = False
            if "shape" in recipe.description.document.params:
                pins["shape"] = list(source.data.shape)
        draw = recipe.draw(self.chooser, Pins(pins, attempts=_DRAWS_FOR_A_SHAPE))
        alone = recipe.sample(draw, self.arithmetic).graph
        (node,) = alone.nodes
        joined = self._joined(alone.values, source)
        if node.bodies or any(value.type.container for value in alone.values) or joined is None:
            return False
        values = [
            replace(value, data=joined[value.name].data) if value.name in joined else value
            for value in alone.values
        ]
        judging = Judging(self.arithmetic)
        outputs = get_format(self.format).build(replace(alone, values=values), judging)[1]
        if not (all(map(_can_be_read, outputs)) and _is_plain(outputs[0], node)):
            return False
        names = {name: f"{name}_{len(self.nodes)}" for name in (*node.reads, *alone.results)}
        names |= {"": "", **{name: value.name for name, value in joined.items()}}
        inputs = [[names[name] for name in given] for given in node.inputs]
        self.nodes.append(replace(node, inputs=inputs, outputs=[names[n] for n in node.outputs]))
        self.drawn.append((recipe.cell, draw.params))
        self.operands += [replace(v, name=names[v.name]) for v in values if v.name not in joined]
        for name, output in zip(alone.results, outputs):
            data = output.value  # type: ignore[union-attr]
            type = type_named(dtype_of(data).name)
            self.computed[names[name]] = Value(names[name], type, data.shape, data)
        return True

    def _joined(self, operands: Sequence[Value], source: Value | None) -> dict[str, Value] | None:
        """The graph's values that take the place of operands; None if `source` can take none."""
        if source is None:
            return {}
        takers = [operand for operand in operands if _takes(operand, source)]
        if not takers:
            return None
        joined = {self.pick([takers[0], *takers]).name: source}
        for operand in operands:
            others = [v for v in (*self.computed.values(), *self.operands) if _takes(operand, v)]
            if others and operand.name not in joined and self.pick((True, False)):
                joined[operand.name] = self.pick(others)
        return joined


def _takes(operand: Value, value: Value) -> bool:
    return (
        operand.limits is not None
        and "constant" not in operand.limits
        and operand.type == value.type
        and not operand.type.container
        and operand.data.shape == value.data.shape
        and keeps_to(operand.limits, value.data)
    )


def _can_be_read(output: Any) -> bool:
    """Whether each element has one answer, so that the next op is sure to get a valid input."""
    return (
        isinstance(output, Expected)
        and output.value.size <= _MOST_ELEMENTS
        and (output.verify, output.other_shape) == (None, None)
        and output.undefined is None
    )


def _is_plain(first: Any, node: Node) -> bool:
    """A quantized output only looks like the integers that it holds."""
    allowed = node.schema.variables[node.schema.outputs[0].variable]
    return type_named(dtype_of(first.value).name) in allowed
