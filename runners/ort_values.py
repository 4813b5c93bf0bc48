"""Carries the types that ONNX Runtime's NumPy bridge refuses across it as raw bytes."""

import ctypes
import re
from typing import Any

import numpy as np
import numpy.typing as npt
import onnxruntime as ort

from conformance import Unsupported

Array = npt.NDArray[Any]

# By ONNX's code for the type: its name in ml_dtypes, and the bits of one element.
_NARROW: dict[int, tuple[str, int]] = {
    16: ("bfloat16", 16),
    17: ("float8_e4m3fn", 8),
    18: ("float8_e4m3fnuz", 8),
    19: ("float8_e5m2", 8),
    20: ("float8_e5m2fnuz", 8),
    21: ("uint4", 4),
    22: ("int4", 4),
    23: ("float4_e2m1fn", 4),
    24: ("float8_e8m0fnu", 8),
    25: ("uint2", 2),
    26: ("int2", 2),
    27: ("float6_e2m3fn", 6),
    28: ("float6_e3m2fn", 6),
}
_CODES = {name: code for code, (name, _) in _NARROW.items()}
_NARROW_NAME = re.compile(r"bfloat16|float[468]e|int[24]\b")


def infer(session: Any, names: list[str], inputs: dict[str, Any]) -> list[Any]:
    output_types = [output.type for output in session.get_outputs()]
    types = [value.type for value in session.get_inputs()] + output_types
    if not _NARROW_NAME.search(" ".join(types)):
        return list(session.run(names, inputs))
    for type in types:
        if "seq(" in type and _NARROW_NAME.search(type):
            raise Unsupported(f"ONNX Runtime's Python API cannot carry a {type}")
    if not any(map(_NARROW_NAME.search, output_types)):
        feeds = {name: _raw(x) if _is_narrow(x) else x for name, x in inputs.items()}
        return list(session.run(names, feeds))
    values = {name: _ort_value(x) for name, x in inputs.items() if x is not None}
    return [_from_ort_value(output) for output in session.run_with_ort_values(names, values)]


def _is_narrow(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.type.__name__ in _CODES


def _ort_value(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        raise Unsupported("ONNX Runtime's Python API cannot feed a sequence beside narrow outputs")
    if value.dtype == object:
        return _strings(value)
    return _raw(value) if _is_narrow(value) else ort.OrtValue.ortvalue_from_numpy(value.copy())


def _raw(array: Array) -> Any:
    code = _CODES[array.dtype.type.__name__]
    bits = _NARROW[code][1]
    data = np.frombuffer(array.tobytes(), np.uint8)
    if bits < 8:
        fields = np.unpackbits(data[:, None], axis=1, count=bits, bitorder="little")
        data = np.packbits(fields.ravel(), bitorder="little")
    value = ort.OrtValue.ortvalue_from_shape_and_type(list(array.shape), code)
    if data.size:
        ctypes.memmove(
            value.data_ptr(), data.ctypes.data, min(data.size, value.tensor_size_in_bytes())
        )
    return value


def _from_ort_value(value: Any) -> Any:
    if not value.has_value():
        return None
    if value.element_type() not in _NARROW:
        return value.numpy()
    import ml_dtypes  # on use: it takes most of the time of a restart after a crash

    name, bits = _NARROW[value.element_type()]
    size, shape = value.tensor_size_in_bytes(), value.shape()
    data = np.frombuffer(ctypes.string_at(value.data_ptr(), size) if size else b"", np.uint8)
    if bits < 8:
        fields = np.unpackbits(data, count=int(np.prod(shape)) * bits, bitorder="little")
        data = np.packbits(fields.reshape(-1, bits), axis=1, bitorder="little")
    return data.ravel().view(getattr(ml_dtypes, name)).reshape(shape)


def _strings(array: Array) -> Any:
    """The API makes an OrtValue of strings only as the output of a model."""
    from onnx import TensorProto, helper, numpy_helper

    node = helper.make_node("Constant", [], ["text"], value=numpy_helper.from_array(array))
    output = helper.make_tensor_value_info("text", TensorProto.STRING, array.shape)
    graph = helper.make_graph([node], "strings", [], [output])
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 13)])
    options = ort.SessionOptions()
    options.intra_op_num_threads = 1
    session = ort.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    value = session.run_with_ort_values(["text"], {})[0]
    value.owner = session  # its memory is the session's
    return value
