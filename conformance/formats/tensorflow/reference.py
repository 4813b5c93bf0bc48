"""The TensorFlow reference: each op's plain eager kernel, in float64 where there is one."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import tensorflow as tf

from conformance.accuracy.comparison import as_text
from conformance.accuracy.evaluation import Operation, evaluate, given
from conformance.accuracy.expected import Expected, Tree
from conformance.dtypes import Array, dtype_named
from conformance.errors import HarnessError
from conformance.formats.interface import Judging
from conformance.formats.tensorflow.ops import REFERENCES, Kernel


def evaluate_graph(
    graph: Any, outputs: Sequence[str], inputs: Mapping[str, Any], judging: Judging
) -> list[Tree]:
    values: dict[str, Tree] = {}
    for operation in graph.get_operations():
        if operation.type == "Placeholder":
            results = [given(inputs[operation.name], judging.arithmetic)]
        elif operation.type == "Const":
            results = [
                given(_array(tf.make_ndarray(operation.get_attr("value"))), judging.arithmetic)
            ]
        else:
            results = [values[tensor.name] for tensor in operation.inputs]
            if operation.type != "Identity":
                results = _evaluate(operation, results, judging)
        for tensor, result in zip(operation.outputs, results):
            values[tensor.name] = result
    return [_checked(graph, name if ":" in name else f"{name}:0", values) for name in outputs]


def _checked(graph: Any, name: str, values: Mapping[str, Tree]) -> Tree:
    expected, inferred = values[name], graph.get_tensor_by_name(name).shape
    if isinstance(expected, Expected) and not inferred.is_compatible_with(expected.value.shape):
        raise HarnessError(
            f"the reference gives {expected.value.shape}, but {inferred} is inferred"
        )
    return expected


def _array(value: Any) -> Array:
    if isinstance(value, bytes):
        value = np.array(value, object)
    array = np.asarray(value)
    if array.dtype.names:  # a quantized type
        return array.view(array.dtype[0])
    return as_text(array) if array.dtype == object else array


def _evaluate(operation: Any, inputs: Sequence[Tree], judging: Judging) -> list[Tree]:
    definition = operation.op_def
    implied = {
        name
        for arg in definition.input_arg
        for name in (arg.type_attr, arg.number_attr, arg.type_list_attr)
    }
    attributes = {
        a.name: operation.get_attr(a.name) for a in definition.attr if a.name not in implied
    }
    kernel = Kernel(lambda arrays, stated: _run_kernel(operation, arrays, stated), attributes)
    function: Callable[..., Sequence[Any]] = REFERENCES.get(operation.type, Kernel.run)
    outputs = evaluate(
        Operation(
            lambda arrays: function(kernel, *arrays),
            judging.accuracy_of("tensorflow", operation.type),
            [dtype_named(tensor.dtype.name) for tensor in operation.outputs],
            judging.arithmetic,
            [
                arg.type_attr == definition.output_arg[0].type_attr
                for arg in definition.input_arg
                for _ in range(_count(operation, arg))
            ],
        ),
        inputs,
    )
    if operation.type in REFERENCES or not _lacks_float64(definition):
        return outputs
    return [_doubled(output) for output in outputs]


def _count(operation: Any, arg: Any) -> int:
    return int(operation.get_attr(arg.number_attr)) if arg.number_attr else 1


def _doubled(output: Tree) -> Tree:
    """A float32 kernel is as far from the truth as the backend may be."""
    if isinstance(output, Expected) and output.allowed is not None:
        return replace(output, allowed=2 * output.allowed)
    return output


def _narrowed_variables(definition: Any) -> set[str]:
    return {
        attribute.name
        for attribute in definition.attr
        if attribute.type == "type"
        and tf.float32.as_datatype_enum in (allowed := attribute.allowed_values.list.type)
        and tf.float64.as_datatype_enum not in allowed
    }


def _lacks_float64(definition: Any) -> bool:
    return bool(_narrowed_variables(definition))


def _run_kernel(
    operation: Any, arrays: Sequence[Array], attributes: Mapping[str, Any]
) -> list[Array]:
    definition = operation.op_def
    narrowed = _narrowed_variables(definition)
    remaining = iter(arrays)
    arguments = {}
    for arg in definition.input_arg:
        single = arg.type_attr in narrowed or arg.type == tf.float32.as_datatype_enum
        tensors = [
            tf.constant(array.astype(np.float32))
            if single and array.dtype == np.float64
            else tf.constant(array, tf.string if array.dtype == object else None)
            for array in itertools.islice(remaining, _count(operation, arg))
        ]
        arguments[arg.name] = tensors if arg.number_attr else tensors[0]
    results = getattr(tf.raw_ops, operation.type)(**arguments, **attributes)
    return [_array(tensor.numpy()) for tensor in tf.nest.flatten(results)]
