"""Refuses graphs that would reach outside their own values, or make values that are too large."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import tensorflow as tf
from tensorflow.python.framework import op_def_registry

from conformance.errors import HarnessError
from conformance.formats.growth import check_size, may_state_sizes
from conformance.formats.tensorflow.types import native_array

# Of the ops that TensorFlow marks as stateful, these keep their state in memory.
_HARMLESS_STATE = re.compile(
    r"If|While|Case|For|StatefulPartitionedCall|Assert|CheckNumerics(V2)?|Empty|GuaranteeConst"
    r"|Random(Uniform(Int)?|StandardNormal|Gamma|PoissonV2|Shuffle)|TruncatedNormal|Multinomial"
    r"|TensorArray\w*|Stack\w*|(Mutable)?HashTableV2|LookupTable\w+"
    r"|VarHandleOp|VariableV2|\w+VariableOp|Resource(Gather|Scatter)\w*"
)
# These reach files, sockets or Python though they are not marked, or are TensorFlow's internals.
_UNMARKED_REACH = re.compile(
    r"^(_|Debug|Copy|Xla|Abort|ImmutableConst|GenerateVocab|(De|En)codeProto|Reader)"
    r"|PyFunc|File|Dataset|TPU"
)


def check_contained(definition: Any) -> None:
    for node in _all_nodes(definition):
        _check_op(node.op)
        for attribute in node.attr.values():
            kind = attribute.WhichOneof("value")
            if kind == "tensor":
                # One stored value may fill a tensor of any shape.
                check_size(node.name, (dim.size for dim in attribute.tensor.tensor_shape.dim))
            elif kind in ("func", "list"):
                for function in (attribute.func, *attribute.list.func):
                    _check_op(function.name)


def _all_nodes(definition: Any) -> Iterator[Any]:
    yield from definition.node
    for function in definition.library.function:
        yield from function.node_def


@cache
def _check_op(op: str) -> None:
    known = op_def_registry.get(op)
    if known and (
        _UNMARKED_REACH.search(op) or (known.is_stateful and not _HARMLESS_STATE.fullmatch(op))
    ):
        raise HarnessError(f"{op} is refused: it may touch files, other processes or Python")


def with_inputs_known(definition: Any, inputs: Mapping[str, Any]) -> Any:
    """A copy in which shape inference sees the shapes of the inputs, and the sizes they state."""
    known = type(definition)()
    known.CopyFrom(definition)
    for node in known.node:
        if node.op == "Placeholder" and (data := inputs.get(node.name)) is not None:
            node.attr["shape"].shape.CopyFrom(tf.TensorShape(data.shape).as_proto())
            # Shape inference aborts on some constants of narrow types.
            if may_state_sizes(data) and data.itemsize >= 4:
                code, node.op = node.attr["dtype"].type, "Const"
                node.attr["value"].tensor.CopyFrom(
                    tf.make_tensor_proto(native_array(data, code), code)
                )
                del node.attr["shape"]
    return known


def check_inferred_sizes(imported: Any) -> None:
    for operation in imported.get_operations():
        for tensor in operation.outputs:
            if tensor.shape.rank:
                check_size(operation.name, tensor.shape.as_list())
