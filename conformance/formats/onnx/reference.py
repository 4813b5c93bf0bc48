"""The ONNX reference: walks a graph node by node, and carries each value's bound along.

Repeated fields are sliced into lists, since protobuf ends an iteration with a costly exception.
"""

import warnings
from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, helper, numpy_helper

from conformance.accuracy.evaluation import Operation, evaluate, given
from conformance.accuracy.expected import Expected, Tree, leaves, map_leaves
from conformance.custom_ops import CustomOp
from conformance.dtypes import Array, DType, dtype_of, type_named
from conformance.errors import HarnessError, NoReference
from conformance.formats.calls import import_modules_of
from conformance.formats.interface import Judging
from conformance.formats.onnx import schemas
from conformance.formats.onnx.registry import CARRIERS, REFERENCES, Call
from conformance.formats.onnx.sizes import check_node_sizes
from conformance.formats.onnx.types import read_type
from conformance.formats.schema import OpSchema

import_modules_of("conformance.formats.onnx.ops")


def evaluate_model(model: ModelProto, inputs: Mapping[str, Any], judging: Judging) -> list[Tree]:
    if model.functions:
        from onnx import inliner

        model = inliner.inline_local_functions(model)
    opsets = {entry.domain: entry.version for entry in model.opset_import[:]}
    graph, values, contained = model.graph, {}, {}
    for name, value in inputs.items():
        # A map's plain numbers, and an empty container, have no dtype of their own.
        if not isinstance(value, np.ndarray | np.generic):
            declared = next(each.type for each in graph.input if each.name == name)
            contained[name] = dtype = type_named(read_type(declared).dtype).element
            value = map_leaves(partial(np.asarray, dtype=dtype.numpy), value)
        values[name] = given(value, judging.arithmetic)
    return _Walk(opsets, judging, contained).graph(graph, values, {})


class _Walk:
    def __init__(
        self, opsets: dict[str, int], judging: Judging, contained: dict[str, DType]
    ) -> None:
        self._opsets = opsets
        self._judging = judging
        self._contained = contained
        self._has_computed = False
        self._custom_ops = {(op.schema.domain, op.schema.op): op for op in judging.custom_ops}

    def graph(
        self, graph: GraphProto, inputs: dict[str, Tree], outer: MutableMapping[str, Tree]
    ) -> list[Tree]:
        values: MutableMapping[str, Tree] = ChainMap(inputs, outer) if outer else inputs
        for tensor in graph.initializer[:]:
            if tensor.name not in inputs:
                values[tensor.name] = given(array_of(tensor), self._judging.arithmetic)
        for node in graph.node[:]:
            names = node.output[:]
            outputs = self._node(node, names, graph, values)
            if len(outputs) < len(names) and any(names[len(outputs) :]):
                raise HarnessError(f"the reference of {node.op_type} gives too few outputs")
            values.update(zip(names, outputs))
        return [values[output.name] for output in graph.output[:]]

    def _node(
        self,
        node: NodeProto,
        names: list[str],
        graph: GraphProto,
        values: MutableMapping[str, Tree],
    ) -> list[Tree]:
        op, domain, arithmetic = node.op_type, node.domain, self._judging.arithmetic
        if op == "Constant" and node.attribute[0].name == "value":
            return [given(array_of(node.attribute[0].t), arithmetic)]
        custom = self._custom_ops.get((domain, op))
        schema, defaults = (
            (custom.schema, {}) if custom else schema_in_force(op, domain, self._opsets[domain])
        )
        attributes = dict(defaults)
        for attribute in node.attribute[:]:
            attributes[attribute.name] = value_of(attribute)
        inputs, dtypes = [], []
        for name in node.input[:]:
            inputs.append(tree := values[name] if name else None)
            first = tree if type(tree) is Expected else next(leaves(tree), None)
            dtypes.append(dtype_of(first.value) if first else self._contained.get(name))
        if self._has_computed and op not in CARRIERS:
            check_node_sizes(node, inputs, attributes.values(), self._opsets)
        self._has_computed = True

        def call_with(arguments: Sequence[Any]) -> Call:
            return Call(schema, attributes, arguments, dtypes, names, arithmetic)

        if custom:
            function = _from_vendor(custom)
        elif op in CARRIERS:
            return CARRIERS[op](call_with(inputs), _Bodies(self, graph, values))
        else:
            function = REFERENCES.get(op) or _from_onnx(
                node.SerializeToString(), tuple(self._opsets.items())
            )

        def compute(arguments: Sequence[Any]) -> Sequence[Any]:
            results = function(call_with(arguments))
            return results[: len(names)] if isinstance(results, tuple) else [results]

        accuracy = custom.accuracy if custom else self._judging.accuracy_of("onnx", op)
        output_dtypes = _output_dtypes(schema, tuple(dtypes), len(names))
        operands = _operands(schema, len(inputs))
        return evaluate(Operation(compute, accuracy, output_dtypes, arithmetic, operands), inputs)


@dataclass(frozen=True)
class _Bodies:
    walk: _Walk
    enclosing: GraphProto
    outer: MutableMapping[str, Tree]

    def __call__(self, body: GraphProto, inputs: Sequence[Tree]) -> list[Tree]:
        named = {value.name: tree for value, tree in zip(body.input, inputs, strict=True)}
        return self.walk.graph(body, named, self.outer)


@cache
def schema_in_force(op: str, domain: str, opset: int) -> tuple[OpSchema, dict[str, Any]]:
    for schema in schemas.versions(op):
        if schema.domain == domain and schema.opsets and opset in schema.opsets:
            native = onnx.defs.get_schema(op, opset, domain).attributes
            stated = {name: attribute.default_value for name, attribute in native.items()}
            return schema, {name: value_of(proto) for name, proto in stated.items() if proto.type}
    raise NoReference(f"there is no reference for {domain or 'ai.onnx'}.{op} at opset {opset}")


def array_of(tensor: onnx.TensorProto) -> Array:
    array = numpy_helper.to_array(tensor)
    return array.astype(object) if tensor.data_type == tensor.STRING else array


def value_of(attribute: AttributeProto) -> Any:
    kind = attribute.type
    if kind == AttributeProto.INT:
        return attribute.i
    if kind == AttributeProto.INTS:
        return attribute.ints[:]
    if kind == AttributeProto.STRING:
        return attribute.s.decode()
    if kind == AttributeProto.STRINGS:
        return [text.decode() for text in attribute.strings]
    if kind == AttributeProto.TENSOR:
        return array_of(attribute.t)
    return helper.get_attribute_value(attribute)


@cache
def _operands(schema: OpSchema, count: int) -> list[bool]:
    ports = [*schema.inputs, *schema.inputs[-1:] * count]
    return [port.variable == schema.outputs[0].variable for port in ports[:count]]


@lru_cache(maxsize=1024)
def _output_dtypes(
    schema: OpSchema, dtypes: tuple[DType | None, ...], count: int
) -> list[DType | None]:
    bound = {port.variable: dtype for port, dtype in zip(schema.inputs, dtypes) if dtype}
    ports = [*schema.outputs, *[schema.outputs[-1]] * count][:count]
    choices = [schema.variables[port.variable] for port in ports]
    return [
        types[0].element if len(types) == 1 else bound.get(port.variable)
        for port, types in zip(ports, choices)
    ]


def _from_vendor(custom: CustomOp) -> Callable[[Call], Any]:
    return lambda call: custom.function(*call.inputs, **call.attributes)


@lru_cache(maxsize=64)
def _from_onnx(data: bytes, opsets: tuple[tuple[str, int], ...]) -> Callable[[Call], Any]:
    """The evaluator that ships with onnx, for one node."""
    from onnx.reference import ReferenceEvaluator  # slow to import, and often not needed

    node = NodeProto.FromString(data)
    graph = GraphProto(node=[node])
    names = [f"input{position}" if name else "" for position, name in enumerate(node.input)]
    graph.node[0].input[:] = names
    outputs = [f"output{position}" for position in range(len(node.output))]
    graph.node[0].output[:] = outputs
    evaluator = ReferenceEvaluator(graph, opsets=dict(opsets))

    def as_array(value: Any) -> Array:
        array = np.asarray(value)
        return array.astype(object) if array.dtype.kind in "UT" else array

    def function(call: Call) -> Any:
        # Some of its ops write into their inputs.
        feeds = {name: map_leaves(np.copy, x) for name, x in zip(names, call.inputs) if name}
        with warnings.catch_warnings(action="ignore"):
            return tuple(map_leaves(as_array, list(evaluator.run(outputs, feeds))))

    return function
