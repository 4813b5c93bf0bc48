"""Writes a sample's graph as a GraphDef, and validates it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from tensorflow.python.framework import op_def_library

from conformance.dtypes import type_named
from conformance.errors import HarnessError
from conformance.formats.graph import Graph, Node, Value
from conformance.formats.tensorflow.guarding import check_contained
from conformance.formats.tensorflow.schemas import (
    ELEMENT_TYPE,
    defaults_of,
    definition_of,
    flattened,
)
from conformance.formats.tensorflow.types import TENSOR_LIST, code_named, native_array

_UNKNOWN_SHAPE = np.array(-1, np.int32)


class _Tensor(NamedTuple):
    reference: str
    dtype: str
    element: str | None = None
    """The dtype of a TensorList's elements."""


def graph_definition(graph: Graph) -> Any:
    definition = tf.compat.v1.GraphDef()
    definition.versions.producer = tf.version.GRAPH_DEF_VERSION
    writer = _Writer(definition.node, definition.library, in_function=False)
    for value in graph.values:
        if value.form == "fed":
            attributes = {"dtype": value.type.name, "shape": value.shape}
            (writer.tensors[value.name],) = writer.add("Placeholder", [], attributes, value.name)
    writer.write(graph)
    for name in graph.results:
        # An Identity gives each output a name of its own.
        writer.add("Identity", [[writer.stacked(name)]], {}, name)
    return definition


class _Writer:
    """Adds nodes to a graph or a function, and works out their type attributes."""

    def __init__(self, nodes: Any, library: Any, in_function: bool) -> None:
        self._nodes, self._library, self._in_function = nodes, library, in_function
        self.tensors: dict[str, _Tensor] = {}

    def write(self, graph: Graph) -> None:
        for value in graph.values:
            if value.form != "fed":
                self.tensors[value.name] = self._constant(value)
        for node in graph.nodes:
            self._write_node(node)

    def _named(self, name: str) -> _Tensor:
        if name not in self.tensors:
            raise HarnessError(f"the model is not valid: nothing gives the value {name!r}")
        return self.tensors[name]

    def _constant(self, value: Value) -> _Tensor:
        return self.add("Const", [], {"dtype": value.type.name, "value": value}, value.name)[0]

    def _small(self, array: Any) -> _Tensor:
        return self._constant(Value("", type_named("int32"), array.shape, array))

    def stacked(self, name: str) -> _Tensor:
        tensor = self._named(name)
        if tensor.element is None:
            return tensor
        inputs = [[tensor], [self._small(_UNKNOWN_SHAPE)]]
        return self.add("TensorListStack", inputs, {})[0]

    def _listed(self, name: str) -> _Tensor:
        tensor = self._named(name)
        if tensor.element:
            return tensor
        (shape,) = self.add("Shape", [[tensor]], {})
        start, size = (self._small(np.array([number], np.int32)) for number in (1, -1))
        (element_shape,) = self.add("Slice", [[shape], [start], [size]], {})
        return self.add("TensorListFromTensor", [[tensor], [element_shape]], {})[0]

    def _write_node(self, node: Node) -> None:
        definition = definition_of(node.schema.op)
        inputs = [
            list(map(self._listed if arg.type == TENSOR_LIST else self.stacked, names))
            for arg, names in zip(definition.input_arg, node.inputs)
        ]
        attributes = {variable: type.name for variable, type in node.types.items()}
        attributes.update(node.attributes)
        for name, value in node.attributes.items():
            bodies = value if isinstance(value, list) else [value]
            if bodies and isinstance(bodies[0], Graph):
                names, dtypes = zip(*map(self._function, bodies))
                attributes[name] = list(names) if isinstance(value, list) else names[0]  # type: ignore[assignment]
                attributes["Tout"] = dtypes[0]
        outputs = self.add(node.schema.op, inputs, attributes)
        if len(node.outputs) > len(outputs):
            raise HarnessError(f"the model is not valid: too many outputs of {node.schema.op}")
        self.tensors.update(zip(node.outputs, outputs))

    def _function(self, body: Graph) -> tuple[str, list[str]]:
        """Its name, and the dtypes of its results."""
        function = self._library.function.add()
        signature = function.signature
        signature.name = f"body_{len(self._library.function)}"
        writer = _Writer(function.node_def, self._library, in_function=True)
        for value in body.values:
            if value.form == "fed":
                signature.input_arg.add(name=value.name, type=code_named(value.type.name))
                writer.tensors[value.name] = _Tensor(value.name, value.type.name)
        writer.write(body)
        results = [writer.stacked(value.name) for value in body.outputs]
        for position, result in enumerate(results):
            signature.output_arg.add(name=f"result_{position}", type=code_named(result.dtype))
            function.ret[f"result_{position}"] = result.reference
        return signature.name, [result.dtype for result in results]

    def add(
        self, op: str, inputs: Sequence[Sequence[_Tensor]], given: Mapping[str, Any], name: str = ""
    ) -> list[_Tensor]:
        definition, attributes = definition_of(op), dict(given)
        name = name or f"{op}_{len(self._nodes)}"
        target = self._nodes.add(name=name, op=op)
        for arg, tensors in zip(definition.input_arg, inputs):
            target.input.extend(tensor.reference for tensor in tensors)
            if arg.number_attr:
                attributes[arg.number_attr] = len(tensors)
            if arg.type_list_attr:
                attributes[arg.type_list_attr] = [tensor.dtype for tensor in tensors]
            elif tensors and (arg.type_attr or tensors[0].element):
                own = tensors[0].dtype if arg.type_attr else tensors[0].element
                attributes[arg.type_attr or ELEMENT_TYPE] = own
        for attribute in definition.attr:
            if attribute.name in attributes:
                _write_attribute(target.attr[attribute.name], attribute, attributes[attribute.name])
        try:
            outputs = flattened(definition.output_arg, defaults_of(op) | attributes)
        except KeyError as error:
            raise HarnessError(f"the model is not valid: {op} needs {error}") from None
        return [
            _Tensor(
                f"{name}:{arg.name}:{place}" if self._in_function else _reference(name, position),
                dtype,
                attributes.get(ELEMENT_TYPE) if dtype == "variant" else None,
            )
            for position, (arg, place, dtype) in enumerate(outputs)
        ]


def _reference(node: str, position: int) -> str:
    return f"{node}:{position}" if position else node


def _write_attribute(target: Any, attribute: Any, value: Any) -> None:
    kind = attribute.type
    try:
        if kind == "type":
            target.type = code_named(value)
        elif kind == "list(type)":
            target.list.SetInParent()
            target.list.type.extend(map(code_named, value))
        elif kind == "tensor":
            code = code_named(value.type.name)
            target.tensor.CopyFrom(tf.make_tensor_proto(native_array(value.data, code), code))
        else:
            plain = value.data.tolist() if isinstance(value, Value) else value
            if kind == "shape":
                plain = _shape(plain)
            elif kind == "list(shape)":
                plain = list(map(_shape, plain))
            target.CopyFrom(op_def_library.value_to_attr_value(plain, kind, attribute.name))
    except (TypeError, ValueError, KeyError) as error:
        raise HarnessError(f"the model is not valid: {attribute.name}: {error}") from None


def _shape(sizes: Any) -> Any:
    """-1 is an unknown size or, in place of the list, an unknown rank."""
    if sizes is None or sizes == -1:
        return tf.TensorShape(None)
    return tf.TensorShape([None if size == -1 else size for size in sizes])


def validated(definition: Any) -> Any:
    """Import the graph, which checks each node, fills its defaults in and infers every shape."""
    check_contained(definition)
    graph = tf.Graph()
    try:
        with graph.as_default():
            tf.graph_util.import_graph_def(definition, name="")
    except (ValueError, TypeError, NotImplementedError, tf.errors.OpError) as error:
        raise HarnessError(f"the model is not valid: {error}") from None
    return graph
