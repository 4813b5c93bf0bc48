"""One case for each distinct configuration of an op in a model. No weight goes into them."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.casefile.catalog import shipped_description
from conformance.casefile.expressions import Expression, found_in
from conformance.dtypes import as_wide
from conformance.formats.graph import Node, Value
from conformance.mining.tracing import Trace
from conformance.sampling.description import Description, described
from conformance.sampling.tensors import is_tensor_list

_MOST_INTEGERS = 64
_MOST_FLOATS = 8


class _Range(list[float]):
    """Of the values seen. It is no part of what makes a configuration distinct."""

    def __repr__(self) -> str:
        return "range"


@dataclass
class Configuration:
    op: str
    case: dict[str, Any]
    positions: list[int] = field(default_factory=list)


def configurations(trace: Trace) -> tuple[list[Configuration], dict[int, str]]:
    """With the reason for each node that gets no case."""
    found: dict[str, Configuration] = {}
    left_out = {}
    for position, node in enumerate(trace.graph.nodes):
        loaded = shipped_description(trace.format, node.schema.op)
        values = {value.name: value for value in trace.part([position]).values}
        values |= {name: trace.computed[name] for name in node.outputs if name}
        if loaded is None:
            left_out[position] = "the op has no description"
        elif node.bodies or any(value.type.container for value in values.values()):
            left_out[position] = "it has a body or a sequence"
        elif any(_is_table(value) for value in node.attributes.values()):
            left_out[position] = "its attributes hold weights"
        else:
            case = _case(described(loaded, node.schema.op), node, values, trace.graph.opset)
            same = found.setdefault(
                repr([node.schema.op, case]), Configuration(node.schema.op, case)
            )
            same.positions.append(position)
            for kept, seen in zip(found_in(same.case, _Range), found_in(case, _Range)):
                kept[:] = min(kept[0], seen[0]), max(kept[1], seen[1])
    return list(found.values()), left_out


def _is_table(attribute: Any) -> bool:
    items = attribute.data.ravel().tolist() if isinstance(attribute, Value) else attribute
    return isinstance(items, list) and len(items) > _MOST_FLOATS and isinstance(items[0], float)


def _case(
    description: Description, node: Node, values: dict[str, Value], opset: int | None
) -> dict[str, Any]:
    schema = node.schema
    ports = [
        *((port, names[0]) for port, names in zip(schema.inputs, node.inputs) if names),
        *((port, name) for port, name in zip(schema.outputs, node.outputs) if name),
    ]
    variable = description.cell_variable(schema)
    types = [values[name].type for port, name in ports if port.variable == variable]
    dtype = (types or schema.variables[variable])[0].name
    templates = {description.name_in(schema, name): arg for name, arg in description.args.items()}
    args: dict[str, Any] = {}
    for port, names in zip(schema.inputs, node.inputs):
        own = dtype if port.variable == variable else None
        tensors = [_tensor(values[name], own, templates.get(port.name)) for name in names]
        if tensors:
            args[port.name] = tensors if port.variadic else tensors[0]
    args |= {name: _attribute(value) for name, value in node.attributes.items()}
    case: dict[str, Any] = {"opsets": [schema.version if schema.domain else opset]} if opset else {}
    case |= {"dtypes": [dtype], "standalone": True, "args": args}
    if schema.outputs[-1].variadic:
        case["outputs"] = len(node.outputs)
    elif len(schema.outputs) > 1:
        case["outputs"] = [port.name for port, name in zip(schema.outputs, node.outputs) if name]
    return case


def _is_data(template: Any) -> bool:
    """Whether the description leaves the input's contents to chance, unlike a shape or an axis."""
    if is_tensor_list(template) and template:
        return _is_data(template[0])
    if isinstance(template, Expression):
        return "tensor" in template.functions and "values=" not in template.text
    return isinstance(template, dict) and "shape" in template and "values" not in template


def _attribute(value: Any) -> Any:
    if isinstance(value, Value):
        return {"values": value.data.tolist(), "dtype": value.type.name}
    if isinstance(value, list):
        return list(map(_attribute, value))
    # An attribute holds a float32, of which the shortest text is the one that was typed.
    return float(str(np.float32(value))) if isinstance(value, float) else value


def _tensor(value: Value, cell_dtype: str | None, template: Any) -> dict[str, Any]:
    data, dtype, is_constant = value.data, value.type.element, value.form != "fed"
    spec: dict[str, Any] = {"shape": list(data.shape)}
    most = _MOST_FLOATS if dtype.inexact or dtype.bits <= 8 else _MOST_INTEGERS
    if _is_data(template):
        most = 1 if is_constant else 0  # an exponent or an epsilon
    if data.size and data.size <= most and dtype.kind != "complex":
        shortest = [float(str(x)) for x in data.flat] if dtype.inexact else data.ravel().tolist()
        spec = {"values": shortest if data.ndim else shortest[0]} | (spec if data.ndim > 1 else {})
    elif dtype.kind in ("float", "int") and np.isfinite(numbers := as_wide(data)).any():
        finite = numbers[np.isfinite(numbers)]
        low, high = float(finite.min()), float(finite.max())
        ends = (
            (int(data.min()), int(data.max()) + 1) if dtype.kind == "int" else _outward(low, high)
        )
        spec["range"] = _Range(ends)
        if isinstance(template, dict) and "nonzero" in template and numbers.all():
            spec["nonzero"] = True
    if dtype.name != cell_dtype:
        spec["dtype"] = dtype.name
    return spec | {"constant": is_constant}


def _outward(low: float, high: float) -> tuple[float, float]:
    """To one digit, which keeps the signs and tells nothing of any one weight."""

    def rounded(number: float, up: bool) -> float:
        unit = 10.0 ** math.floor(math.log10(abs(number))) if number else 1.0
        return float(f"{(math.floor(number / unit) + up) * unit:.1g}")

    return rounded(low, up=False), rounded(high, up=True)
