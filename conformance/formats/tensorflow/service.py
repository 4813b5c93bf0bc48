"""TensorFlow behind the `Format` interface, inside its helper process."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import starmap
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
from google.protobuf import text_format

from conformance.accuracy.expected import Expected, Tree, bytes_held
from conformance.casefile.limits import check_model_file
from conformance.errors import HarnessError, describe
from conformance.formats.graph import Graph
from conformance.formats.growth import graph_may_grow_large
from conformance.formats.interface import Built, Format, Judging, StoredModel
from conformance.formats.schema import OpSchema
from conformance.formats.tensorflow import building, schemas
from conformance.formats.tensorflow.reading import input_type, neutral_graph
from conformance.formats.tensorflow.reference import evaluate_graph
from conformance.formats.tensorflow.sizes import check_sizes
from conformance.formats.tensorflow.types import name_of_code
from conformance.lockstep import MOST_BYTES_TOGETHER, Staged, in_lockstep
from conformance.runner import Model

_SOURCES = ("Placeholder", "Const")


class _TensorFlowFormat(Format):
    def op_names(self) -> Collection[str]:
        return [name for name in dir(tf.raw_ops) if name[0].isupper()]

    def versions(self, op: str) -> Sequence[OpSchema]:
        return schemas.versions(op)

    def building(self, graph: Graph, judging: Judging) -> Staged[Built]:
        definition = building.graph_definition(graph)
        yield None
        imported = building.validated(definition)
        if graph_may_grow_large(graph, by_numbers=True):
            check_sizes(definition, graph.feeds)
        model = _model(definition, graph.results)
        yield None
        expected = evaluate_graph(definition, model.output_names, graph.feeds, judging)
        yield bytes_held(expected)
        for name, tree in zip(model.output_names, expected):
            inferred = _tensor(imported, name).shape
            if isinstance(tree, Expected) and not inferred.is_compatible_with(tree.value.shape):
                raise HarnessError(
                    f"the reference gives {tree.value.shape}, but {inferred} is inferred"
                )
        return model, expected

    def build_some(self, orders: Sequence[tuple[Graph, Judging]]) -> list[Built | HarnessError]:
        """The first of them, as many as fit in one reply."""

        def caught(graph: Graph, judging: Judging) -> Staged[Built | HarnessError]:
            try:
                return (yield from self.building(graph, judging))
            except Exception as error:
                return HarnessError(describe(error))

        replies, size = [], 0
        for reply in in_lockstep(starmap(caught, orders)):
            replies.append(reply)
            size += 0 if isinstance(reply, HarnessError) else bytes_held(reply[1])
            if size > MOST_BYTES_TOGETHER:
                break
        return replies

    def read(self, path: Path) -> Graph:
        return neutral_graph(_definition(path))

    def load(self, path: Path, outputs: Sequence[str] = ()) -> StoredModel:
        definition = _definition(path)
        imported = building.validated(definition)
        operations = imported.get_operations()
        ends = [_tensor(imported, name) for name in outputs] or [
            tensor
            for operation in operations
            if not any(tensor.consumers() for tensor in operation.outputs)
            for tensor in operation.outputs
            if operation.type != "Placeholder"
        ]
        ops = [op.type for op in operations if op.type not in (*_SOURCES, "Identity")]
        return StoredModel(
            _model(definition, [tensor.name.removesuffix(":0") for tensor in ends]),
            list(dict.fromkeys(ops)),
            None,
            None,
            [name_of_code(tensor.dtype.as_datatype_enum) for tensor in ends],
            len(ops),
        )

    def expect(self, model: Model, inputs: Mapping[str, Any], judging: Judging) -> list[Tree]:
        definition = tf.compat.v1.GraphDef.FromString(model.data)
        check_sizes(definition, inputs)
        return evaluate_graph(definition, model.output_names, inputs, judging)

    def as_text(self, model: Model) -> str:
        return str(tf.compat.v1.GraphDef.FromString(model.data))


def _definition(path: Path) -> Any:
    is_text = path.suffix.lower() != ".pb"
    check_model_file(path, is_text)
    if not is_text:
        return tf.compat.v1.GraphDef.FromString(path.read_bytes())
    return text_format.Parse(path.read_text(encoding="utf-8-sig"), tf.compat.v1.GraphDef())


def _tensor(imported: Any, name: str) -> Any:
    return imported.get_tensor_by_name(name if ":" in name else f"{name}:0")


def _model(definition: Any, outputs: Sequence[str]) -> Model:
    inputs = {node.name: input_type(node) for node in definition.node if node.op == "Placeholder"}
    data = definition.SerializeToString(deterministic=True)
    return Model("tensorflow", data, inputs, tuple(outputs))


def serve(request: tuple[str, Sequence[Any]]) -> Iterator[Any]:
    method, arguments = request
    try:
        with np.errstate(all="ignore"):
            reply = getattr(_TensorFlowFormat(), method)(*arguments)
    except Exception as error:
        reply = HarnessError(describe(error))
    yield reply
