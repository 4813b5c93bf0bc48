"""Writes a sample's graph as an ONNX model, and validates it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, helper, numpy_helper

from conformance.accuracy.expected import Expected, Tree
from conformance.dtypes import ValueType, dtype_named, dtype_of, type_named
from conformance.errors import HarnessError
from conformance.formats.graph import Graph, Node, Value
from conformance.formats.onnx import schemas
from conformance.formats.onnx.types import CODE_OF_DTYPE, lowest_ir_version, type_proto, write_type

# Ops of other domains do not say which opset their constants and bodies are in.
COMPANION_OPSET = 21
_IR_WITH_PLAIN_INITIALIZERS = 4


def draft_model(graph: Graph) -> ModelProto:
    """The model, with outputs that have names but no types yet."""
    assert graph.opset
    model = ModelProto(producer_name="op-conformance")
    opsets = {node.schema.domain: node.schema.version or 1 for node in graph.nodes}
    opsets = {"": 0} | opsets | {"": COMPANION_OPSET, graph.domain: graph.opset}
    has_initializers = _write_graph(model.graph, graph, "main", opsets[""])
    for name in graph.results:
        model.graph.output.add(name=name)
    for name, version in opsets.items():
        model.opset_import.add(domain=name, version=version)
    lowest = max(lowest_ir_version(name, version) for name, version in opsets.items())
    model.ir_version = max(lowest, _IR_WITH_PLAIN_INITIALIZERS if has_initializers else 0)
    return model


def _write_graph(target: GraphProto, graph: Graph, name: str, opset: int) -> bool:
    """Returns whether this graph or a body within it has an initializer."""
    target.name = name
    for value in graph.values:
        if value.form == "fed":
            write_type(target.input.add(name=value.name).type, value.type, value.shape, value.name)
        elif value.form == "node" and value.type in _constant_types(opset):
            node = target.node.add(op_type="Constant", output=[value.name])
            attribute = node.attribute.add(name="value", type=AttributeProto.TENSOR)
            attribute.t.CopyFrom(numpy_helper.from_array(value.data))
        else:
            target.initializer.append(numpy_helper.from_array(value.data, value.name))
    in_bodies = [_write_node(target.node.add(), node, opset) for node in graph.nodes]
    for value in graph.outputs:
        write_type(target.output.add(name=value.name).type, value.type, value.shape)
    return len(target.initializer) > 0 or any(in_bodies)


@cache
def _constant_types(opset: int) -> frozenset[ValueType]:
    schema = next(s for s in schemas.versions("Constant") if s.opsets and opset in s.opsets)
    return frozenset(schema.variables["T"])


def _write_node(target: NodeProto, node: Node, opset: int) -> bool:
    target.op_type = node.schema.op
    if node.schema.domain:
        target.domain = node.schema.domain
    names = [
        name
        for port, given in zip(node.schema.inputs, node.inputs)
        for name in (given or ([] if port.variadic else [""]))
    ]
    # Inputs before a variadic one hold their places even if it is empty.
    spelt_out = node.empty_names or any(port.variadic for port in node.schema.inputs)
    while names and not names[-1] and not spelt_out:
        names.pop()
    target.input.extend(names)
    target.output.extend(node.outputs)
    has_initializers = False
    for name, value in node.attributes.items():
        kind = node.schema.attributes[name].kind
        attribute = target.attribute.add(name=name, type=getattr(AttributeProto, kind))
        if isinstance(value, Graph):
            has_initializers |= _write_graph(attribute.g, value, name, opset)
        else:
            try:
                _write_attribute(attribute, kind, value)
            except (TypeError, ValueError, AttributeError) as error:
                cause = f"attribute {name} takes {kind.lower()}, not {value!r}"
                raise HarnessError(cause) from error
    return has_initializers


def _write_attribute(target: AttributeProto, kind: str, value: Any) -> None:
    if isinstance(value, Value):
        value = value.data if "TENSOR" in kind else value.data.tolist()
    if kind == "INT":
        # What later versions take as a one-element tensor, older ones take as a number.
        (number,) = value if isinstance(value, list) else [value]
        target.i = CODE_OF_DTYPE[dtype_named(number)] if isinstance(number, str) else number + 0
    elif kind == "FLOAT":
        target.f = value
    elif kind == "STRING":
        target.s = value.encode()
    elif kind == "INTS":
        target.ints.extend(value)
    elif kind == "FLOATS":
        target.floats.extend(value)
    elif kind == "STRINGS":
        target.strings.extend(text.encode() for text in value)
    elif kind == "TENSOR":
        target.t.CopyFrom(numpy_helper.from_array(value))
    elif kind == "TYPE_PROTO":
        target.tp.CopyFrom(type_proto(type_named(value)))
    elif kind == "SPARSE_TENSOR":
        positions = np.flatnonzero(value.astype(bool))
        parts = (
            numpy_helper.from_array(value.ravel()[positions]),
            numpy_helper.from_array(positions),
        )
        target.sparse_tensor.CopyFrom(helper.make_sparse_tensor(*parts, value.shape))
    else:
        raise TypeError(kind)


def infer_types(draft: ModelProto) -> ModelProto:
    """The first half of ONNX's full check: strict inference of types and shapes."""
    try:
        return onnx.shape_inference.infer_shapes(draft, check_type=True, strict_mode=True)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        raise HarnessError(f"the model is not valid: {str(error).strip()}") from None


def finish_model(model: ModelProto, expected: Sequence[Tree]) -> bytes:
    """Declare what inference left open, and run the second half of the full check."""
    del model.graph.value_info[:]
    for output, tree in zip(model.graph.output[:], expected, strict=True):
        if isinstance(tree, Expected) and output.type.WhichOneof("value") in (None, "tensor_type"):
            _reconcile(output, tree)
    data: bytes = model.SerializeToString()
    check(data, full=False)
    return data


def _reconcile(output: onnx.ValueInfoProto, expected: Expected) -> None:
    tensor, shape = output.type.tensor_type, expected.value.shape
    code = CODE_OF_DTYPE[dtype_of(expected.value)]
    if not tensor.HasField("shape"):
        tensor.shape.SetInParent()
        for _ in shape:
            tensor.shape.dim.add()
    tensor.elem_type = tensor.elem_type or code
    dims = tensor.shape.dim[:]
    if (
        tensor.elem_type != code
        or len(dims) != len(shape)
        or [n for dim, n in zip(dims, shape) if dim.dim_value != n and dim.HasField("dim_value")]
    ):
        raise HarnessError(
            f"the reference gives {expected.value.dtype}{list(shape)}, "
            f"but ONNX infers {helper.printable_value_info(output)}"
        )


def check(data: bytes, full: bool) -> None:
    try:
        onnx.checker.check_model(data, full_check=full)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        raise HarnessError(f"the model is not valid: {str(error).strip()}") from None
