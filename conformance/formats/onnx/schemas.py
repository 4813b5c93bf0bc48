"""ONNX's op schemas in the engine's neutral form."""

from collections import defaultdict
from functools import cache
from typing import Any

from onnx import defs

from conformance.dtypes import type_named
from conformance.formats.schema import Attribute, OpSchema, Port

_OPTION = defs.OpSchema.FormalParameterOption


@cache
def native_schemas() -> dict[str, list[defs.OpSchema]]:
    """Every version of every op, oldest first. No two domains share an op's name."""
    by_op = defaultdict(list)
    for schema in sorted(defs.get_all_schemas_with_history(), key=lambda s: s.since_version):
        by_op[schema.name].append(schema)
    return dict(by_op)


@cache
def versions(op: str) -> list[OpSchema]:
    natives = native_schemas().get(op, [])
    if not natives:
        return []
    newest_opset = defs.C.schema_version_map()[natives[0].domain][1]
    ends = [*(native.since_version for native in natives[1:]), newest_opset + 1]
    # The checker refuses deprecated versions.
    return [_neutral(native, end) for native, end in zip(natives, ends) if not native.deprecated]


def _neutral(native: defs.OpSchema, end: int) -> OpSchema:
    variables = {
        constraint.type_param_str: tuple(
            dict.fromkeys(map(type_named, constraint.allowed_type_strs))
        )
        for constraint in native.type_constraints
    }

    def port(formal: Any) -> Port:
        if formal.type_str not in variables:
            variables[formal.type_str] = (type_named(formal.type_str),)
        optional = formal.option == _OPTION.Optional
        variadic = formal.option == _OPTION.Variadic
        name = formal.name.rstrip(".")
        return Port(name, formal.type_str, optional or not formal.min_arity, variadic)

    attributes: dict[str, Any] = native.attributes
    return OpSchema(
        native.name,
        native.domain,
        range(native.since_version, end),
        # Split-1 has `split` both ways, and the input's type cannot hold lengths.
        tuple(port(formal) for formal in native.inputs if formal.name not in native.attributes),
        tuple(map(port, native.outputs)),
        {
            name: Attribute(attribute.type.name, attribute.required)
            for name, attribute in sorted(attributes.items())
        },
        variables,
    )
