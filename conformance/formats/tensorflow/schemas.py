"""TensorFlow's op registry in the engine's neutral form."""

from typing import Any

import tensorflow as tf
from tensorflow.python.framework import op_def_registry

from conformance.dtypes import DTYPES, ValueType, type_named
from conformance.formats.schema import Attribute, OpSchema, Port

_OPEN_TYPES = (
    *("float32", "float64", "float16", "bfloat16", "int64", "int32", "int16", "int8"),
    *("uint64", "uint32", "uint16", "uint8", "complex64", "complex128", "bool", "string"),
)
"""For a type attribute that allows anything."""


def definition_of(op: str) -> Any:
    return op_def_registry.get(op)


def _types(codes: Any) -> tuple[ValueType, ...]:
    names = [tf.as_dtype(code).name for code in codes] or _OPEN_TYPES
    return tuple(type_named(name) for name in names if name in DTYPES)


def versions(op: str) -> list[OpSchema]:
    definition = definition_of(op)
    if definition is None:
        return []
    variables = {
        attribute.name: _types(attribute.allowed_values.list.type)
        for attribute in definition.attr
        if attribute.type in ("type", "list(type)")
    }

    def port(arg: Any) -> Port:
        variable = arg.type_attr or arg.type_list_attr or tf.as_dtype(arg.type).name
        variables.setdefault(variable, _types([arg.type] if arg.type else []))
        return Port(arg.name, variable, variadic=bool(arg.number_attr or arg.type_list_attr))

    inputs, outputs = (
        tuple(map(port, args)) for args in (definition.input_arg, definition.output_arg)
    )
    implied = {name for arg in definition.input_arg for name in (arg.number_attr, arg.type_attr)}
    attributes = {
        attribute.name: Attribute(
            attribute.type,
            not attribute.HasField("default_value") and attribute.name not in variables,
        )
        for attribute in definition.attr
        if attribute.name not in implied
    }
    return [OpSchema(op, "", None, inputs, outputs, attributes, variables)]
