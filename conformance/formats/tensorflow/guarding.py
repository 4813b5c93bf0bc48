"""Refuses graphs that would reach outside their own values, or that hold too large a constant."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from tensorflow.python.framework import op_def_registry

from conformance.errors import HarnessError
from conformance.formats.growth import check_size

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
