"""Ways to compute one ONNX node wrongly. Each returns the node's outputs."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, helper

from conformance import Model, reference_outputs

Array = NDArray[Any]


@dataclass(frozen=True)
class Call:
    """One run of one node."""

    model: ModelProto
    opsets: Mapping[str, int]
    node: NodeProto
    values: Mapping[str, Any]
    constants: Collection[str]
    first: Call | None = None
    """The node's first run in this compiled model, if this is a later one."""

    @property
    def schema(self) -> onnx.defs.OpSchema:
        domain = self.node.domain
        return onnx.defs.get_schema(self.node.op_type, self.opsets[domain], domain)

    @property
    def x(self) -> Array:
        return np.asarray(self.operand(0))

    def operand(self, position: int) -> Any:
        return self.values.get(self.node.input[position]) if self.has(position) else None

    def has(self, position: int) -> bool:
        return any(self.node.input[position : position + 1])

    def is_constant(self, position: int) -> bool:
        return self.has(position) and self.node.input[position] in self.constants

    def states(self, name: str) -> bool:
        return any(attribute.name == name for attribute in self.node.attribute)

    def attribute(self, name: str) -> Any:
        if self.states(name):
            return helper.get_node_attr_value(self.node, name)
        return helper.get_attribute_value(self.schema.attributes[name].default_value)

    def with_attributes(self, **attributes: Any) -> Call:
        """None removes an attribute."""
        node = NodeProto()
        node.CopyFrom(self.node)
        del node.attribute[:]
        node.attribute.extend(a for a in self.node.attribute if a.name not in attributes)
        node.attribute.extend(
            helper.make_attribute(name, x) for name, x in attributes.items() if x is not None
        )
        return replace(self, node=node)

    def with_operand(self, position: int, value: Any) -> Call:
        node, name = NodeProto(), f"mutated operand {position}"
        node.CopyFrom(self.node)
        node.input.extend([""] * (position + 1 - len(node.input)))
        node.input[position] = name
        return replace(self, node=node, values={**self.values, name: np.asarray(value)})

    def outputs(self) -> list[Any]:
        """What the specification gives."""
        names = tuple(filter(None, self.node.output))
        has_body = any(attribute.HasField("g") for attribute in self.node.attribute)
        values = {name: x for name, x in self.values.items() if has_body or name in self.node.input}
        alone = ModelProto(functions=self.model.functions)
        alone.opset_import.extend(helper.make_opsetid(*entry) for entry in self.opsets.items())
        alone.graph.node.append(self.node)
        alone.graph.input.extend(value for value in self.model.graph.input if value.name in values)
        alone.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
        return reference_outputs(Model("onnx", alone.SerializeToString(), {}, names), values)


Mutation = Callable[[Call], list[Any]]
Condition = Callable[[Call], Any]


def only_if(condition: Condition, mutation: Mutation) -> Mutation:
    return lambda call: mutation(call) if condition(call) else call.outputs()


def since(version: int, mutation: Mutation) -> Mutation:
    return only_if(lambda call: call.schema.since_version >= version, mutation)


def if_constant(position: int, mutation: Mutation) -> Mutation:
    return only_if(lambda call: call.is_constant(position), mutation)


def if_empty(mutation: Mutation) -> Mutation:
    return only_if(lambda call: call.x.size == 0, mutation)


def if_reshaped(mutation: Mutation) -> Mutation:
    return only_if(lambda call: call.first and call.first.x.shape != call.x.shape, mutation)


def forces(**attributes: Any) -> Mutation:
    return lambda call: call.with_attributes(**attributes).outputs()


def ignores(attribute: str) -> Mutation:
    return forces(**{attribute: None})


def defaults(**attributes: Any) -> Mutation:
    def mutation(call: Call) -> list[Any]:
        open_ = [name for name in call.schema.attributes if not call.states(name)]
        return forces(**{name: attributes[name] for name in open_ if name in attributes})(call)

    return mutation


def reads(position: int, misread: Callable[[Call], Any]) -> Mutation:
    """One operand is replaced."""
    return lambda call: call.with_operand(position, misread(call)).outputs()


def writes(miswrite: Callable[[Call, Array], Any]) -> Mutation:
    """The first output is replaced."""

    def mutation(call: Call) -> list[Any]:
        y, *others = call.outputs()
        return [np.asarray(miswrite(call, np.array(y, order="C")), y.dtype), *others]

    return mutation


def zeroed(x: Array, where: Any) -> Array:
    """A copy with zeros at these flat positions."""
    copy = np.array(x, order="C")
    copy.reshape(-1)[where] = 0
    return copy


def cut(x: Array, shape: Collection[int]) -> Array:
    """A copy with zeros outside this shape."""
    inside, copy = tuple(map(slice, shape)), np.zeros_like(x)
    copy[inside] = x[inside]
    return copy


def _has_tail(length: int, width: int) -> bool:
    return length > width and length % width > 0


def repeats_in_tail(width: int) -> Mutation:
    """After the whole vectors, the output's last element is a copy of the one before."""

    def miswrite(call: Call, y: Array) -> Array:
        if _has_tail(y.size, width):
            y.flat[-1] = y.flat[-2]
        return y

    return writes(miswrite)


def approximates_tail(width: int) -> Mutation:
    """After the whole vectors, the output's last element has only 14 good bits."""

    def miswrite(call: Call, y: Array) -> Array:
        if _has_tail(y.size, width):
            y.flat[-1] = _rounded(np.asarray(y.flat[-1]), 14)
        return y

    return writes(miswrite)


def drops_tail(width: int) -> Mutation:
    """After the whole vectors, the last element in each row of the first operand reads as zero."""
    dropped = reads(0, lambda call: cut(call.x, [*call.x.shape[:-1], call.x.shape[-1] - 1]))
    return only_if(lambda call: call.x.ndim and _has_tail(call.x.shape[-1], width), dropped)


def skips_between_blocks(block: int) -> Mutation:
    """Work on a large output is split, and the second block starts one element late."""
    return writes(lambda call, y: zeroed(y, slice(block, block + 1)))


def reads_at_most(count: int) -> Mutation:
    return reads(0, lambda call: zeroed(call.x, slice(count, None)))


def _rounded(x: Array, bits: int) -> Array:
    fraction, exponent = np.frexp(x.astype(np.float64))
    nearest = np.ldexp(np.rint(np.ldexp(fraction, bits)), exponent - bits)
    # Overflow would give the fault away more easily than its lost bits do.
    limit = np.nextafter(2.0**63, 0) if x.dtype == np.int64 else ml_dtypes.finfo(x.dtype).max
    return np.where(np.abs(nearest) <= limit, nearest.astype(x.dtype), x)


def keeps_bits(dtype: str, bits: int) -> Mutation:
    """Operands of this type are rounded to a shorter significand."""

    def mutation(call: Call) -> list[Any]:
        for position in range(len(call.node.input)):
            if call.has(position) and (x := call.operand(position)).dtype == dtype:
                call = call.with_operand(position, _rounded(x, bits))
        return call.outputs()

    return mutation


IN_TF32 = keeps_bits("float32", 11)
IN_FLOAT32 = keeps_bits("float64", 24)
THROUGH_FLOAT64 = keeps_bits("int64", 53)


def _first(call: Call) -> Call:
    assert call.first
    return call.first


KEEPS_RESULT = if_reshaped(lambda call: _first(call).outputs())
KEEPS_OUTPUT_SIZE = if_reshaped(
    writes(lambda call, y: zeroed(y, slice(_first(call).outputs()[0].size, None)))
)
KEEPS_INPUT_EXTENT = if_reshaped(reads(0, lambda call: cut(call.x, _first(call).x.shape)))
