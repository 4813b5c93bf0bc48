"""The TensorFlow reference: walks a graph node by node, and carries each value's bound along."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from conformance.accuracy.evaluation import Operation, evaluate, given
from conformance.accuracy.expected import Expected, Tree, leaves, values_of
from conformance.accuracy.models import ERROR_MODELS
from conformance.dtypes import DTYPES, dtype_of
from conformance.errors import HarnessError
from conformance.formats.calls import import_modules_of
from conformance.formats.interface import Judging
from conformance.formats.tensorflow import schemas
from conformance.formats.tensorflow.kernels import Kernels
from conformance.formats.tensorflow.reading import in_order
from conformance.formats.tensorflow.registry import CARRIERS, REFERENCES, Call
from conformance.formats.tensorflow.sizes import check_node_sizes
from conformance.formats.tensorflow.types import plain_value

import_modules_of("conformance.formats.tensorflow.ops")


def evaluate_graph(
    definition: Any, outputs: Sequence[str], inputs: Mapping[str, Any], judging: Judging
) -> list[Tree]:
    values = {name: given(x, judging.arithmetic) for name, x in inputs.items()}
    return _Walk(definition.library, judging).graph(definition.node, values, outputs)


class _Walk:
    def __init__(self, library: Any, judging: Judging) -> None:
        self._functions = {function.signature.name: function for function in library.function}
        self._judging = judging
        self._has_computed = False

    def graph(self, nodes: Any, values: dict[str, Tree], outputs: Sequence[str]) -> list[Tree]:
        by_name = {node.name: node for node in nodes}
        for name in in_order(nodes):
            if name in values:
                values[f"{name}:0"] = values[name]
            else:
                self._node(by_name[name], values)
        return [values[name] for name in outputs]

    def _function(self, name: str, inputs: Sequence[Tree]) -> list[Tree]:
        function = self._functions[name]
        signature = function.signature
        values = {arg.name: tree for arg, tree in zip(signature.input_arg, inputs, strict=True)}
        results = [function.ret[arg.name] for arg in signature.output_arg]
        return self.graph(function.node_def, values, results)

    def _node(self, node: Any, values: dict[str, Tree]) -> None:
        stated = {name: plain_value(value) for name, value in node.attr.items()}
        attributes = schemas.defaults_of(node.op) | stated
        outputs = schemas.flattened(schemas.definition_of(node.op).output_arg, attributes)
        inputs = [values[name] for name in node.input if not name.startswith("^")]
        if node.op == "Const":
            results = [given(attributes["value"], self._judging.arithmetic)]
        elif node.op == "Identity" or not outputs:
            results = inputs
        else:
            results = self._evaluate(node, attributes, inputs, outputs)
        # A graph names a tensor by its position, and a function by its arg.
        for position, ((arg, place, _), result) in enumerate(zip(outputs, results)):
            values[f"{node.name}:{position}"] = values[f"{node.name}:{arg.name}:{place}"] = result
        if outputs:
            values[node.name] = results[0]

    def _evaluate(
        self, node: Any, attributes: dict[str, Any], inputs: Sequence[Tree], outputs: Sequence[Any]
    ) -> list[Tree]:
        op, arithmetic = node.op, self._judging.arithmetic
        accuracy = self._judging.accuracy_of("tensorflow", op)
        kernels = Kernels(widened=ERROR_MODELS[accuracy or "exact"].terms is not None)
        declared = schemas.flattened(schemas.definition_of(op).input_arg, attributes)
        dtypes = [
            DTYPES.get(name) or dtype_of(tensor.value)
            for (*_, name), tensor in zip(declared, leaves(list(inputs)))
        ]
        (schema,), names = schemas.versions(op), [arg.name for arg, *_ in outputs]

        def call_with(arguments: Sequence[Any]) -> Call:
            return Call(schema, attributes, arguments, dtypes, names, arithmetic, kernels.execute)

        if self._has_computed and op not in CARRIERS:
            types = [name for *_, name in declared]
            check_node_sizes(node, values_of(list(inputs)), types, attributes.values())
        self._has_computed = True
        if op in CARRIERS:
            return CARRIERS[op](call_with(inputs), self._function)

        def compute(arguments: Sequence[Any]) -> Sequence[Any]:
            call = call_with(arguments)
            results = REFERENCES[op](call) if op in REFERENCES else call.kernel(*arguments)
            return results if isinstance(results, tuple) else [results]

        result_variable = outputs[0][0].type_attr
        operation = Operation(
            compute,
            accuracy,
            [DTYPES.get(name) for *_, name in outputs],
            arithmetic,
            [bool(result_variable) and arg.type_attr == result_variable for arg, *_ in declared],
        )
        results = evaluate(operation, inputs)
        if len(results) < len(outputs):
            raise HarnessError(f"the reference of {op} gives too few outputs")
        return [_doubled(op, result) for result in results] if kernels.in_float32 else results


def _doubled(op: str, output: Tree) -> Tree:
    """A float32 kernel is as far from the truth as the backend may be."""
    if not isinstance(output, Expected):
        return output
    dtype = dtype_of(output.value)
    if dtype.inexact and dtype.bits == 64:
        raise HarnessError(f"the {op} kernel has only float32, which cannot judge {dtype.name}")
    return output if output.allowed is None else replace(output, allowed=2 * output.allowed)
