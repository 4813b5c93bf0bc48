"""ONNX behind the `Format` interface."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx

from conformance.accuracy.expected import Tree, bytes_held
from conformance.formats.graph import Graph
from conformance.formats.interface import Built, Format, Judging, StoredModel
from conformance.formats.onnx import building, schemas
from conformance.formats.onnx.files import read_model
from conformance.formats.onnx.reading import neutral_graph
from conformance.formats.onnx.reference import evaluate_model
from conformance.formats.onnx.sizes import check_sizes, seems_small
from conformance.formats.onnx.types import read_type
from conformance.formats.schema import OpSchema
from conformance.lockstep import Staged
from conformance.runner import InputType, Model


class OnnxFormat(Format):
    opsets = range(1, onnx.defs.onnx_opset_version() + 1)
    usual_opset = building.COMPANION_OPSET

    def op_names(self) -> Collection[str]:
        return schemas.native_schemas().keys()

    def versions(self, op: str) -> Sequence[OpSchema]:
        return schemas.versions(op)

    def refused_versions(self, op: str) -> Sequence[int]:
        return [s.since_version for s in schemas.native_schemas()[op] if s.deprecated]

    def body_opset(self, domain: str, opset: int | None) -> int | None:
        return building.COMPANION_OPSET if domain else opset

    def building(self, graph: Graph, judging: Judging) -> Staged[Built]:
        draft, feeds = building.draft_model(graph), graph.feeds
        yield None
        proto = building.infer_types(draft)
        yield None
        if not seems_small(graph):
            check_sizes(proto, feeds)
        yield None
        expected = evaluate_model(proto, feeds, judging)
        yield bytes_held(expected)
        data = building.finish_model(proto, expected)
        inputs = {v.name: InputType(v.type.name, v.shape) for v in graph.values if v.form == "fed"}
        return Model("onnx", data, inputs, tuple(graph.results), judging.custom_ops), expected

    def read(self, path: Path) -> Graph:
        return neutral_graph(read_model(path, whole=False))

    def load(self, path: Path, outputs: Sequence[str] = ()) -> StoredModel:
        proto = read_model(path, whole=True)
        data = proto.SerializeToString()
        building.check(data, full=True)
        graph = proto.graph
        constants = {initializer.name for initializer in graph.initializer}
        inputs = {v.name: read_type(v.type) for v in graph.input if v.name not in constants}
        nodes = [node for node in graph.node if node.op_type != "Constant"] or list(graph.node)
        opsets = {entry.domain: entry.version for entry in proto.opset_import}
        opset = opsets.get(nodes[0].domain if len(nodes) == 1 else "")
        only = self.in_force(nodes[0].op_type, opset) if len(nodes) == 1 else None
        return StoredModel(
            Model("onnx", data, inputs, tuple(output.name for output in graph.output)),
            list(dict.fromkeys(node.op_type for node in nodes)),
            opset,
            only.version if only else None,
            [read_type(output.type).dtype for output in graph.output],
            len(nodes),
        )

    def expect(self, model: Model, inputs: Mapping[str, Any], judging: Judging) -> list[Tree]:
        proto = onnx.load_model_from_string(model.data)
        check_sizes(proto, inputs)
        return evaluate_model(proto, inputs, judging)

    def as_text(self, model: Model) -> str:
        return onnx.printer.to_text(onnx.load_model_from_string(model.data))
