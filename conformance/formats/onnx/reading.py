"""Reads an ONNX model into the neutral form."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, ValueInfoProto, inliner

from conformance.dtypes import Array, dtype_of, type_named
from conformance.errors import HarnessError
from conformance.formats.graph import Form, Graph, Node, Value
from conformance.formats.onnx.ops.creation import constant_value, dense
from conformance.formats.onnx.reference import array_of, schema_in_force, value_of
from conformance.formats.onnx.types import read_type


def neutral_graph(model: ModelProto) -> Graph:
    if model.functions:
        model = inliner.inline_local_functions(model)
    opsets = {_domain(entry.domain): entry.version for entry in model.opset_import}
    graph = _graph(model.graph, opsets)
    return replace(graph, outputs=(), results=[value.name for value in graph.outputs])


def _domain(name: str) -> str:
    return "" if name == "ai.onnx" else name


def _constant(name: str, array: Array, form: Form) -> Value:
    return Value(name, type_named(dtype_of(array).name), array.shape, array, form)


def _declared(value: ValueInfoProto) -> Value:
    if not value.type.WhichOneof("value"):
        raise HarnessError(f"the model does not declare the type of {value.name!r}")
    type = read_type(value.type)
    return Value(value.name, type_named(type.dtype), type.shape)


def _graph(graph: GraphProto, opsets: Mapping[str, int]) -> Graph:
    stored = {tensor.name: array_of(tensor) for tensor in graph.initializer}
    stored |= {sparse.values.name: dense(sparse) for sparse in graph.sparse_initializer}
    values = [_declared(value) for value in graph.input if value.name not in stored]
    values += [_constant(name, array, "initializer") for name, array in stored.items()]
    nodes = []
    for node in graph.node:
        if node.op_type == "Constant":
            array = constant_value({a.name: value_of(a) for a in node.attribute})
            values.append(_constant(node.output[0], array, "node"))
        else:
            nodes.append(_node(node, opsets))
    return Graph(opsets.get("", 1), values, nodes, list(map(_declared, graph.output)))


def _node(node: NodeProto, opsets: Mapping[str, int]) -> Node:
    domain = _domain(node.domain)
    schema = schema_in_force(node.op_type, domain, opsets[domain])[0]
    inputs = [list(filter(None, names)) for names in schema.by_port(node.input)]
    attributes = {attribute.name: _attribute(attribute, opsets) for attribute in node.attribute}
    return Node(schema, inputs, attributes, list(node.output), name=node.name)


def _attribute(attribute: AttributeProto, opsets: Mapping[str, int]) -> Any:
    if attribute.type == AttributeProto.GRAPH:
        return _graph(attribute.g, opsets)
    if attribute.type == AttributeProto.TYPE_PROTO:
        return read_type(attribute.tp).dtype
    value = value_of(attribute)
    return _constant("", value, "node") if attribute.type == AttributeProto.TENSOR else value
