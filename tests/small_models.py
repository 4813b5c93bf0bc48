"""Small models, written as text."""

import numpy as np
import onnx.parser
from onnx import numpy_helper

from conformance import Model
from conformance.dtypes import dtype_named
from conformance.formats.onnx.types import read_type


def model(graph, opset=25):
    proto = onnx.parser.parse_model(f'<ir_version: 13, opset_import: ["": {opset}]> g {graph}')
    onnx.checker.check_model(proto, full_check=True)
    inputs = {value.name: read_type(value.type) for value in proto.graph.input}
    outputs = tuple(value.name for value in proto.graph.output)
    return Model("onnx", proto.SerializeToString(), inputs, outputs)


def run(runner, graph, opset=25, **inputs):
    return runner.compile(model(graph, opset))(inputs)


def write_test_data(folder, text, inputs, output):
    (folder / "test_data_set_0").mkdir(parents=True)
    onnx.save(onnx.parser.parse_model(text), folder / "model.onnx")
    named = [*((f"input_{n}", x) for n, x in enumerate(inputs)), ("output_0", output)]
    for name, values in named:
        tensor = numpy_helper.from_array(np.array(values, np.float32))
        onnx.save_tensor(tensor, folder / "test_data_set_0" / f"{name}.pb")


def assert_crosses_both_ways(runner, onnx_type):
    """Each way alone, so that a fault in packing cannot undo itself."""
    dtype = dtype_named(onnx_type)
    values = {"bool": [1, 0, 0], "float8e8m0": [1, 2, 4]}.get(onnx_type, [1, 0, 3])
    if onnx_type.startswith(("int", "bfloat")):
        values = [1, 0, -2]
    code = onnx.TensorProto.DataType.Value(onnx_type.upper())
    inward = f"({onnx_type}[3] x) => (float[3] y) {{ y = Cast<to=1>(x) }}"
    outward = f"(float[3] x) => ({onnx_type}[3] y) {{ y = Cast<to={code}>(x) }}"
    assert run(runner, inward, x=np.array(values).astype(dtype.numpy))[0].tolist() == values
    (back,) = run(runner, outward, x=np.array(values, np.float32))
    assert (back.dtype, back.astype(np.float32).tolist()) == (dtype.numpy, values)


PLAIN_TYPES = [
    *("bool", "float16", "float", "double"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
]
GRAPH_DEF = """
node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "shape" value { shape { dim { size: 1 } dim { size: 2 } } } } }
node { name: "bias" op: "Const" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "value" value { tensor { dtype: DT_FLOAT float_val: 1.5
                                            tensor_shape { dim { size: 2 } } } } } }
node { name: "y" op: "BiasAdd" input: ["x", "bias"] attr { key: "T" value { type: DT_FLOAT } } }
"""
