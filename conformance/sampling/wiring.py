"""The names by which the nodes of a graph are joined."""

import itertools
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from conformance.errors import unknown
from conformance.formats.graph import Node


def wired(nodes: Sequence[Node], operands: Collection[str]) -> list[Node]:
    """A node may give a name again. Its last holder keeps it, and the earlier ones get numbers."""
    last = {name: position for position, node in enumerate(nodes) for name in node.outputs}
    taken = {*operands, *last}
    current = {"": "", **{name: name for name in operands}}
    result = []
    for position, node in enumerate(nodes):
        for name in node.reads:
            if name not in current:
                raise ValueError(
                    f"{node.schema.op} reads an {unknown('value', name, filter(None, current))}"
                )
        inputs = [[current[name] for name in names] for names in node.inputs]
        for name in filter(None, node.outputs):
            if name in operands:
                raise ValueError(f"{name!r} is an arg, so {node.schema.op} cannot give it")
            numbered = (f"{name}_{number}" for number in itertools.count(1))
            fresh = name if last[name] == position else next(n for n in numbered if n not in taken)
            current[name] = fresh
            taken.add(fresh)
        result.append(replace(node, inputs=inputs, outputs=[current[n] for n in node.outputs]))
    return result
