"""Runs an op's plain eager kernel, in the most precise type that it has one for."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.eager import context, execute
from tensorflow.python.framework import kernels

from conformance.dtypes import DTYPES, Array, DType, dtype_named, dtype_of
from conformance.errors import HarnessError
from conformance.formats.tensorflow.schemas import (
    ELEMENT_TYPE,
    defaults_of,
    definition_of,
    flattened,
)
from conformance.formats.tensorflow.types import code_named, native_array, plain_array

_STAND_INS = {
    "float": ("float64", "float32"),
    "complex": ("complex128", "complex64"),
    "int": ("int64", "int32", "uint64", "float64", "float32"),
    "bool": ("int64", "int32"),
    "string": (),
}
"""Where the CPU has no kernel for a type, in order of preference."""


@dataclass
class Kernels:
    """For one node."""

    widened: bool
    """Float inputs arrive in float64, so float outputs are wanted in it too."""
    in_float32: bool = False
    """Whether a kernel has had to compute in float32."""

    def execute(self, op: str, arrays: Sequence[Array], given: dict[str, Any]) -> tuple[Array, ...]:
        definition, arrays = definition_of(op), [np.asarray(array) for array in arrays]
        attributes = defaults_of(op) | given
        wanted = self._wanted_types(definition, arrays, attributes)
        attributes |= _kernel_types(op, tuple(wanted.items()))
        tensors = [
            self._tensor(array, dtype, attributes)
            for array, (*_, dtype) in zip(arrays, flattened(definition.input_arg, attributes))
        ]
        outputs = flattened(definition.output_arg, attributes)
        stated = [part for a in definition.attr for part in (a.name, _native(a, attributes))]
        try:
            results = execute.execute(op, len(outputs), tensors, tuple(stated), context.context())
        except tf.errors.OpError as error:
            raise HarnessError(f"the {op} kernel refuses: {error.message}") from None
        return tuple(
            self._array(result, wanted.get(arg.type_attr), attributes)
            for result, (arg, *_) in zip(results, outputs)
        )

    def _wanted_types(
        self, definition: Any, arrays: Sequence[Array], attributes: dict[str, Any]
    ) -> dict[str, str]:
        """Each type attribute, as these arrays have it. Fills in the lengths of lists."""
        for arg in definition.input_arg:
            if arg.number_attr:
                attributes.setdefault(arg.number_attr, len(arrays) - len(definition.input_arg) + 1)
        variables = [a.name for a in definition.attr if a.type == "type"]
        for name in variables:
            attributes.setdefault(name, "float32")
        wanted = {name: self._wide(attributes[name]) for name in variables}
        inputs = flattened(definition.input_arg, attributes)
        for array, (arg, _, declared) in reversed(list(zip(arrays, inputs, strict=True))):
            if declared == "variant":
                declared = attributes.get(ELEMENT_TYPE, "float32")
                variable = ELEMENT_TYPE
            else:
                variable = arg.type_attr
            if variable in wanted:
                # A quantized type looks like the integers that it holds.
                same = dtype_named(declared).numpy == array.dtype
                wanted[variable] = declared if same else dtype_of(array).name
        return wanted

    def _wide(self, name: str) -> str:
        dtype = DTYPES.get(name)
        return _STAND_INS[dtype.kind][0] if self.widened and dtype and dtype.inexact else name

    def _tensor(self, array: Array, name: str, attributes: Mapping[str, Any]) -> Any:
        if name == "variant":
            stack = self._tensor(array, attributes.get(ELEMENT_TYPE, dtype_of(array).name), {})
            shape = np.array(array.shape[1:], np.int32)
            return tf.raw_ops.TensorListFromTensor(tensor=stack, element_shape=shape)
        dtype, code = dtype_named(name), code_named(name)
        held = array.astype(dtype.numpy, copy=False)
        if held is not array:
            if dtype_of(array).inexact and dtype.inexact:
                self.in_float32 |= dtype.bits < dtype_of(array).bits
            elif held.tolist() != array.tolist():
                raise HarnessError(f"no kernel holds these {array.dtype} values, only {name}")
        return tf.constant(native_array(held, code), tf.as_dtype(code))

    def _array(self, tensor: Any, wanted: str | None, attributes: Mapping[str, Any]) -> Array:
        if tensor.dtype == tf.variant:
            wanted = attributes[ELEMENT_TYPE]
            element = tf.as_dtype(code_named(str(wanted)))
            tensor = tf.raw_ops.TensorListStack(
                input_handle=tensor, element_shape=-1, element_dtype=element
            )
        array = plain_array(tensor.numpy())
        dtype: DType = dtype_of(array)
        self.in_float32 |= self.widened and dtype.inexact and dtype.bits < 64
        return array.astype(dtype_named(wanted or self._wide(dtype.name)).numpy, copy=False)


@cache
def _cpu_kernels(op: str) -> list[dict[str, Sequence[int]]]:
    """What each allows for its type attributes. TensorFlow searches all kernels to tell."""
    return [
        {rule.name: rule.allowed_values.list.type for rule in kernel.constraint}
        for kernel in kernels.get_registered_kernels_for_op(op).kernel
        if kernel.device_type == "CPU" and not kernel.label
    ]


@cache
def _kernel_types(op: str, wanted: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """The type attributes of a CPU kernel that can stand in for the wanted ones."""
    registered = _cpu_kernels(op)
    allowed = {a.name: a.allowed_values.list.type for a in definition_of(op).attr}
    options = [
        dict.fromkeys((name, name.removeprefix("q"), *_STAND_INS[dtype_named(name).kind]))
        for _, name in wanted
    ]
    for names in itertools.product(*options):
        chosen = {variable: name for (variable, _), name in zip(wanted, names)}
        if _admits(allowed, chosen) and any(_admits(rules, chosen) for rules in registered):
            return chosen
    raise HarnessError(f"the CPU has no {op} kernel that could stand in for {dict(wanted)}")


def _admits(rules: Mapping[str, Sequence[int]], types: Mapping[str, str]) -> bool:
    return all(not rules.get(v) or code_named(name) in rules[v] for v, name in types.items())


def _native(attribute: Any, attributes: Mapping[str, Any]) -> Any:
    value = attributes[attribute.name]
    if attribute.type == "type":
        return code_named(value)
    return list(map(code_named, value)) if attribute.type == "list(type)" else value
