"""A `graph:` described as one op, whose inputs are its args and whose outputs are its values."""

import ast
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from conformance.accuracy.expected import leaves
from conformance.casefile.catalog import files_by_op
from conformance.casefile.documents import GraphKeys, Loaded
from conformance.casefile.expressions import expressions_in
from conformance.dtypes import type_named
from conformance.formats.schema import OpSchema, Port
from conformance.sampling.description import Cell, Description, cells_of


def _words(value: Any, params: Mapping[str, Any]) -> Iterator[str]:
    """The texts that a value is, or that its expressions and their params offer."""
    yield from (leaf for leaf in leaves(value) if isinstance(leaf, str))
    for expression in expressions_in(value):
        for node in ast.walk(expression.tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
        for name in sorted(expression.names & params.keys()):
            yield from _words(params[name], {n: v for n, v in params.items() if n != name})


@dataclass(frozen=True, eq=False)
class GraphDescription(Description):
    @property
    def keys(self) -> GraphKeys:
        assert self.document.graph
        return self.document.graph

    def _of_nodes(self, key: str) -> list[str]:
        values = [node.get(key) if isinstance(node, dict) else node for node in self.keys.nodes]
        return list(dict.fromkeys(_words(values, self.document.params)))

    @cached_property
    def described_ops(self) -> list[str]:
        """Found without the format's schemas, which may be slow to load."""
        known = {*files_by_op(self.document.format), *self.declared}
        return [op for op in self._of_nodes("op") if op in known]

    @cached_property
    def ops(self) -> list[str]:
        return [
            op for op in self._of_nodes("op") if op in self.declared or self.format.versions(op)
        ]

    @cached_property
    def schemas(self) -> Sequence[OpSchema]:
        opsets = self.format.opsets
        if opsets and self.keys.opsets:
            opsets = range(min(self.keys.opsets), opsets.stop)
        inputs, outputs = (
            tuple(Port(name, "T", optional=True) for name in names)
            for names in (self.document.args or {}, self._of_nodes("outputs"))
        )
        variables = {"T": tuple(map(type_named, self.keys.dtypes))}
        return [OpSchema(self.op, "", opsets, inputs, outputs, {}, variables)]

    def cells(self, opsets: Collection[int] | None = None) -> Iterator[Cell]:
        usual = self.format.usual_opset
        if opsets is None and usual is None:
            return iter(cells_of(self.schemas[0], None, "T"))
        return super().cells(opsets if opsets is not None else self.keys.opsets or [usual or 0])

    def cell_variable(self, schema: OpSchema) -> str:
        return "T"


@cache
def described_graph(loaded: Loaded) -> GraphDescription:
    assert loaded.document.graph
    stem = unicodedata.normalize("NFC", loaded.source.path.stem)
    return GraphDescription(loaded, loaded.document.graph.name or stem)
