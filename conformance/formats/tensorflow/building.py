"""Writes a sample's graph as a GraphDef, and validates it."""

from typing import Any

import tensorflow as tf
from tensorflow.python.framework import op_def_library

from conformance.dtypes import DType, dtype_named
from conformance.errors import HarnessError
from conformance.formats.graph import Graph, Node, Value
from conformance.formats.tensorflow.schemas import definition_of


def _code(dtype: DType) -> int:
    return int(tf.as_dtype(dtype.name).as_datatype_enum)


def _tensor(value: Value) -> Any:
    tensor = tf.make_tensor_proto(value.data, tf.as_dtype(_storage_name(value.type.element)))
    tensor.dtype = _code(value.type.element)
    return tensor


def _storage_name(dtype: DType) -> str:
    return dtype.name.removeprefix("q")


def graph_definition(graph: Graph) -> Any:
    definition = tf.compat.v1.GraphDef()
    definition.versions.producer = tf.version.GRAPH_DEF_VERSION
    for value in graph.values:
        node = definition.node.add(name=value.name, op="Placeholder")
        node.attr["dtype"].type = _code(value.type.element)
        if value.form == "fed":
            node.attr["shape"].shape.CopyFrom(tf.TensorShape(value.shape).as_proto())
        else:
            node.op = "Const"
            node.attr["value"].tensor.CopyFrom(_tensor(value))
    for position, node in enumerate(graph.nodes):
        _add_node(definition, node, f"{node.schema.op}_{position}")
    return definition


def _add_node(definition: Any, node: Node, name: str) -> None:
    schema, op = node.schema, definition_of(node.schema.op)
    target = definition.node.add(name=name, op=schema.op)
    attributes = {variable: type.name for variable, type in node.types.items()}
    attributes.update(node.attributes)
    for arg, names in zip(op.input_arg, node.inputs):
        target.input.extend(names)
        if arg.number_attr:
            attributes[arg.number_attr] = len(names)  # type: ignore[assignment]
    for attribute in op.attr:
        if attribute.name in attributes:
            value = _attribute_value(attribute, attributes[attribute.name])
            target.attr[attribute.name].CopyFrom(value)
    # An Identity gives each output a name of its own.
    ports = [*schema.outputs, *[schema.outputs[-1]] * len(node.outputs)]
    for position, (output, port) in enumerate(zip(node.outputs, ports)):
        if output:
            named = definition.node.add(name=output, op="Identity", input=[f"{name}:{position}"])
            variable = port.variable
            fixed = variable not in {attribute.name for attribute in op.attr}
            default = next((a.default_value.type for a in op.attr if a.name == variable), 0)
            stated = target.attr[variable].type if variable in target.attr else default
            named.attr["T"].type = _code(dtype_named(variable)) if fixed else stated


def _attribute_value(attribute: Any, value: Any) -> Any:
    if isinstance(value, Value):
        value = _tensor(value) if attribute.type == "tensor" else value.data.tolist()
    if attribute.type == "type":
        value = tf.as_dtype(dtype_named(value).name)
    try:
        return op_def_library.value_to_attr_value(value, attribute.type, attribute.name)
    except (TypeError, ValueError) as error:
        raise HarnessError(f"the model is not valid: {error}") from None


def validated(definition: Any) -> Any:
    """Import the graph, which checks each node against the registry and infers every shape."""
    graph = tf.Graph()
    try:
        with graph.as_default():
            tf.graph_util.import_graph_def(definition, name="")
    except (ValueError, TypeError, tf.errors.OpError) as error:
        raise HarnessError(f"the model is not valid: {error}") from None
    return graph
