"""Gradient, by reverse accumulation. Each step back is bounded like an op of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from onnx import GraphProto, NodeProto, ValueInfoProto

from conformance.accuracy.evaluation import Operation, evaluate
from conformance.accuracy.expected import Expected, Tree
from conformance.dtypes import Array, dtype_of
from conformance.errors import HarnessError
from conformance.formats.onnx.registry import Call, RunBody, carrier

# The derivatives of functions that saturate, from their results.
_SLOPES: dict[str, Callable[[Array], Array]] = {
    "Tanh": lambda y: 1 - y * y,
    "Sigmoid": lambda y: y * (1 - y),
}


def _nodes_between(graph: GraphProto, sources: Sequence[str], target: str) -> list[NodeProto]:
    needed, nodes = {target}, []
    for node in reversed(graph.node):
        if (needed - set(sources)).intersection(node.output):
            nodes.append(node)
            needed.update(node.input)
    return nodes[::-1]


def _unbroadcast(array: Array, shape: tuple[int, ...]) -> Array:
    array = array.sum(tuple(range(array.ndim - len(shape))))
    stretched = tuple(axis for axis, size in enumerate(shape) if size == 1)
    return np.asarray(array.sum(stretched, keepdims=True))


def _computed(call: Call, accuracy: str, function: Callable[..., Any], *inputs: Any) -> Any:
    operation = Operation(
        lambda arrays: [function(*arrays)],
        accuracy,
        [dtype_of(inputs[0].value)],
        call.arithmetic,
        [True] * len(inputs),
    )
    return evaluate(operation, inputs)[0]


def _passed_back(
    call: Call, node: NodeProto, position: int, adjoint: Expected, values: Mapping[str, Any]
) -> Any:
    """What the adjoint of a node's output adds to that of one of its inputs."""
    op, inputs = node.op_type, [values[name] for name in node.input]
    shape = inputs[position].value.shape

    def summed(function: Callable[..., Array], *factors: Expected) -> Any:
        return _computed(
            call, "sum", lambda *arrays: _unbroadcast(function(*arrays), shape), adjoint, *factors
        )

    if op == "Identity":
        return adjoint
    if op in ("Add", "Sub"):
        return summed(np.negative if op == "Sub" and position else np.positive)
    if op == "Mul":
        return summed(np.multiply, inputs[1 - position])
    if op == "MatMul" and all(matrix.value.ndim >= 2 for matrix in inputs):
        if position:
            return summed(lambda g, a: np.swapaxes(a, -1, -2) @ g, inputs[0])
        return summed(lambda g, b: g @ np.swapaxes(b, -1, -2), inputs[1])
    if op == "ReduceSum" and adjoint.value.ndim in (0, len(shape)):
        return _computed(call, "exact", lambda g: np.broadcast_to(g, shape), adjoint)
    if op in _SLOPES:
        slope = _computed(call, "absolute", _SLOPES[op], values[node.output[0]])
        return summed(np.multiply, slope)
    raise HarnessError(f"the reference has no derivative for this {op}")


@carrier("Gradient")
def gradient(call: Call, run_body: RunBody) -> list[Tree]:
    xs, target = call.get("xs"), call.get("y")
    sources = [*xs, *call.get("zs", [])]
    nodes = _nodes_between(run_body.enclosing, sources, target)
    names = list(dict.fromkeys(n for node in nodes for n in (*node.input, *node.output) if n))
    forward = GraphProto(
        node=nodes,
        input=[ValueInfoProto(name=name) for name in sources],
        output=[ValueInfoProto(name=name) for name in names],
    )
    values: dict[str, Any] = dict(zip(sources, call.inputs, strict=True))
    values.update(zip(names, run_body(forward, call.inputs)))
    if values[target].value.size != 1:
        raise HarnessError("the specification gives no gradient for a `y` of several elements")

    varying = set(xs)
    for node in nodes:
        if varying.intersection(node.input):
            varying.update(node.output)
    adjoints = {target: Expected(np.ones_like(values[target].value))}
    for node in reversed(nodes):
        for position, name in enumerate(node.input):
            if name in varying:
                part = _passed_back(call, node, position, adjoints[node.output[0]], values)
                if name in adjoints:
                    part = _computed(call, "sum", np.add, adjoints[name], part)
                adjoints[name] = part
    return [adjoints.get(name) or Expected(np.zeros_like(values[name].value)) for name in xs]
