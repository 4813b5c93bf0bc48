"""Refuses a graph whose values would be too large, before any is computed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import tensorflow as tf

from conformance.dtypes import Array
from conformance.errors import HarnessError
from conformance.formats.growth import check_size, may_grow_large, may_state_sizes
from conformance.formats.tensorflow.building import validated
from conformance.formats.tensorflow.types import code_named, native_array


def check_sizes(definition: Any, inputs: Mapping[str, Any]) -> None:
    try:
        imported = validated(_with_inputs_known(definition, inputs))
    except HarnessError:
        # Inference is stricter about constants than the kernels are about the same values fed.
        imported = validated(definition)
    for operation in imported.get_operations():
        for tensor in operation.outputs:
            if tensor.shape.rank:
                check_size(operation.name, tensor.shape.as_list())


def check_node_sizes(
    node: Any, inputs: Sequence[Array], dtypes: Sequence[str], attributes: Iterable[Any]
) -> None:
    """For operands that were computed, of which inference on the whole graph knew too little."""
    if "variant" in dtypes or not may_grow_large(inputs, attributes, by_numbers=True):
        return
    alone = tf.compat.v1.GraphDef(versions={"producer": tf.version.GRAPH_DEF_VERSION})
    arrays = {f"{node.name}/input_{position}": array for position, array in enumerate(inputs)}
    for name, dtype in zip(arrays, dtypes):
        alone.node.add(name=name, op="Placeholder").attr["dtype"].type = code_named(dtype)
    # The others are hints, which may name nodes that are not here.
    own = {name: value for name, value in node.attr.items() if name[0] != "_"}
    alone.node.add(name=node.name, op=node.op, input=arrays, attr=own)
    check_sizes(alone, arrays)


def _with_inputs_known(definition: Any, inputs: Mapping[str, Any]) -> Any:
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
