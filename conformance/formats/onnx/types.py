"""Between our types and ONNX's."""

from functools import cache
from typing import Any

from onnx import TensorProto, TypeProto, helper

from conformance.dtypes import DType, ValueType, dtype_named, type_named
from conformance.runner import InputType

DTYPE_OF_CODE = {code: dtype_named(name) for name, code in TensorProto.DataType.items() if code}
CODE_OF_DTYPE: dict[DType, Any] = {dtype: code for code, dtype in DTYPE_OF_CODE.items()}


def write_type(target: TypeProto, type: ValueType, shape: Any, label: str = "") -> None:
    """Sizes that are None become symbolic, and are named after `label` if there is one."""
    if type.inner is None:
        tensor = target.tensor_type
        tensor.elem_type = CODE_OF_DTYPE[type.element]
        if shape is not None:
            stated = tensor.shape
            stated.SetInParent()
            add = stated.dim.add
            for axis, size in enumerate(shape):
                if size is not None:
                    add(dim_value=size)
                elif label:
                    add(dim_param=f"{label}_{axis}")
                else:
                    add()
    elif type.key:
        target.map_type.key_type = CODE_OF_DTYPE[type.key]
        write_type(target.map_type.value_type, type.inner, ())
    elif type.container == "seq":
        # No names: the members of a sequence need not share their sizes.
        write_type(target.sequence_type.elem_type, type.inner, shape)
    else:
        write_type(target.optional_type.elem_type, type.inner, shape, label)


def type_proto(type: ValueType, shape: Any = None) -> TypeProto:
    proto = TypeProto()
    write_type(proto, type, shape)
    return proto


def read_type(proto: TypeProto) -> InputType:
    kind = proto.WhichOneof("value")
    if kind == "map_type":
        key = DTYPE_OF_CODE[proto.map_type.key_type].name
        return InputType(f"map({key},{read_type(proto.map_type.value_type).dtype})", None)
    if kind in ("sequence_type", "optional_type"):
        inner = read_type(getattr(proto, kind).elem_type)
        container = "seq" if kind == "sequence_type" else "optional"
        return InputType(f"{container}({inner.dtype})", inner.shape)
    tensor = proto.tensor_type
    sizes = tuple(dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim)
    name = type_named(TensorProto.DataType.Name(tensor.elem_type)).name
    return InputType(name, sizes if tensor.HasField("shape") else None)


@cache
def lowest_ir_version(domain: str, opset: int) -> int:
    column = {"": 2, "ai.onnx.ml": 3}.get(domain)
    rows: Any = helper.VERSION_TABLE
    return int(next((row[1] for row in rows if column and row[column] >= opset), rows[0][1]))
