"""Runs a model node by node on the reference, and keeps every value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import leaves, values_of
from conformance.dtypes import Array, dtype_of, type_named
from conformance.errors import UsageError, describe, unknown
from conformance.formats import get_format
from conformance.formats.graph import Graph, Value
from conformance.formats.interface import Judging
from conformance.sampling.profiles import Filler

_BATCH, _OTHER_SIZE = 1, 16


@dataclass(frozen=True)
class Trace:
    format: str
    graph: Graph
    """With data in its inputs."""
    computed: Mapping[str, Value]

    def part(self, positions: Sequence[int]) -> Graph:
        return self.graph.cut(positions, self.computed)

    def label(self, position: int) -> str:
        node = self.graph.nodes[position]
        name = node.name or next(filter(None, node.outputs))
        return f"node {position} of {len(self.graph.nodes)}, {node.schema.op} {name!r}"


def trace(
    path: Path, format: str, shapes: Mapping[str, list[int]], given: Mapping[str, Array]
) -> Trace:
    try:
        graph = get_format(format).read(path)
    except Exception as error:
        raise UsageError(f"cannot read {path}: {describe(error)}") from None
    if not graph.nodes:
        raise UsageError(f"{path} holds no op")
    for name in {*shapes, *given} - graph.feeds.keys():
        raise UsageError(unknown("input", name, graph.feeds))
    computed: dict[str, Value] = {}
    traced = Trace(format, replace(graph, values=list(_fed(graph, shapes, given))), computed)
    for position in range(len(graph.nodes)):
        part = traced.part([position])
        try:
            outputs = values_of(get_format(format).build(part, Judging())[1])
        except Exception as error:
            raise UsageError(
                f"the reference cannot run {traced.label(position)}: {describe(error)}\n"
                "If the inputs do not suit the model, give them with --shape or --input."
            ) from None
        computed.update((name, _value(name, data)) for name, data in zip(part.results, outputs))
    return traced


def _fed(
    graph: Graph, shapes: Mapping[str, list[int]], given: Mapping[str, Array]
) -> Iterator[Value]:
    filler = Filler(0, "ordinary", Arithmetic())
    for value in graph.values:
        if value.form != "fed":
            yield value
            continue
        if value.type.container:
            raise UsageError(f"the input {value.name} is a {value.type.name}, not a tensor")
        dtype = value.type.element
        if value.name in given:
            data = given[value.name].astype(dtype.numpy)
        else:
            # As indices, masks or token types, 0 and 1 are valid nearly everywhere.
            limits = [0, 2] if dtype.kind == "int" else None
            data = filler.fill(dtype, tuple(shapes.get(value.name) or _sizes(value)), limits)
        declared = data.shape if value.shape is None else value.shape
        if len(declared) != data.ndim or any(
            n not in (None, m) for n, m in zip(declared, data.shape)
        ):
            raise UsageError(f"the input {value.name} is {list(declared)}, not {list(data.shape)}")
        yield replace(value, shape=data.shape, data=data)


def _sizes(value: Value) -> list[int]:
    if value.shape is None:
        raise UsageError(f"the input {value.name} has no rank: give --shape={value.name}=1,...")
    return [
        (_OTHER_SIZE if axis else _BATCH) if n is None else n for axis, n in enumerate(value.shape)
    ]


def _value(name: str, data: Any) -> Value:
    if isinstance(data, np.ndarray):
        return Value(name, type_named(dtype_of(data).name), data.shape, data)
    element = next((dtype_of(leaf).name for leaf in leaves(data)), "float32")
    return Value(
        name,
        type_named(f"{'seq' if isinstance(data, list) else 'optional'}({element})"),
        None,
        data,
    )
