"""The `openvino` backend, on the real runtime."""

from pathlib import Path

import numpy as np
import pytest
from conformance_runners.openvino import OpenVino, ov
from small_models import PLAIN_TYPES, assert_crosses_both_ways, model, run

from conformance import InputType, Model, Unsupported

RELU = "(float[2] x) => (float[2] y) { y = Relu(x) }"
FLOAT = bytes([6 << 3, 1])  # an AttrValue of the type DT_FLOAT
X = np.array([-1, 2], np.float32)
CONVOLUTION = """(float[1,1,4,4] x) => (float[1,1,2,2] y) <float[1,1,1,1] w = {3}> {
    maps = Conv<strides = [2, 2]>(x, w)
    y = Relu(maps)
}"""


@pytest.fixture(scope="module")
def cpu():
    return OpenVino()


@pytest.fixture(scope="module")
def cpu_plugin():
    """The CPU's own library stands in for a vendor's, under a name that must contain its own."""
    return next(Path(ov.__file__).parent.glob("libs/*openvino_*_cpu_plugin.*"))


@pytest.mark.parametrize(
    "onnx_type",
    [
        *PLAIN_TYPES,
        *("bfloat16", "float8e4m3fn", "float8e5m2", "float8e8m0", "float4e2m1", "int4", "uint4"),
    ],
)
def test_a_dtype_crosses_both_ways(cpu, onnx_type):
    assert_crosses_both_ways(cpu, onnx_type)


def test_text_crosses_both_ways(cpu):
    graph = "(string[1,2] x) => (string[2,1] y) { y = Transpose(x) }"
    assert run(cpu, graph, x=np.array([["é", ""]], object))[0].tolist() == [["é"], [""]]


@pytest.mark.parametrize("shape", [(), (0, 2)])
def test_scalars_and_empty_tensors_keep_their_shapes(cpu, shape):
    declared = f"float{list(shape) or ''}"
    (y,) = run(cpu, f"({declared} x) => ({declared} y) {{ y = Neg(x) }}", x=np.ones(shape, "f"))
    np.testing.assert_array_equal(y, -np.ones(shape, "f"), strict=True)


def test_renamed_inputs_and_shared_outputs_keep_their_places(cpu):
    graph = """(float[2] a, float[2] unused, float[2] b) => (float[2] p, float[2] q, float[2] r) {
        p = Dropout(b)
        q = Dropout(a)
        r = Sum(q)
    }"""
    outputs = run(cpu, graph, a=X, unused=X * 0, b=X * 2)
    assert [output.tolist() for output in outputs] == [[-2, 4], [-1, 2], [-1, 2]]


def field(number, data):
    return bytes([number << 3 | 2, len(data)]) + data


def float_node(name, op, *inputs):
    """A node of a GraphDef, encoded by hand: importing TensorFlow takes many seconds."""
    attributes = {b"T": FLOAT} if inputs else {b"dtype": FLOAT, b"shape": field(7, b"")}
    parts = [field(1, name), field(2, op), *(field(3, source) for source in inputs)]
    parts += [field(5, field(1, key) + field(2, value)) for key, value in attributes.items()]
    return field(1, b"".join(parts))


def test_a_graph_def_gives_the_outputs_asked_for(cpu):
    nodes = [float_node(name, b"Placeholder") for name in (b"unused", b"b", b"a")]
    nodes += [float_node(b"y", b"Sub", b"a", b"b"), float_node(b"z", b"Neg", b"y")]
    nodes += [float_node(b"same", b"Identity", b"b")]
    inputs = {name: np.array(x, np.float32) for name, x in {"a": 5, "unused": 9, "b": 2}.items()}
    types = dict.fromkeys(inputs, InputType("float32", ()))
    graph_def = Model("tensorflow", b"".join(nodes), types, ("z", "y:0", "z", "same"))
    assert cpu.compile(graph_def)(inputs) == [-3, 3, -3, 2]
    graph_def.remove_file()


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        ("(float[2,2] x) => (float y) { y = Det(x) }", "No conversion rule found"),
        ("(seq(float[2]) x) => (seq(float[2]) y) { y = Identity(x) }", "cannot carry a seq"),
        ("(int2[2] x) => (float[2] y) { y = Cast<to=1>(x) }", "Unsupported type"),
    ],
)
def test_a_declared_gap_is_unsupported(cpu, graph, message):
    with pytest.raises(Unsupported, match=message):
        cpu.compile(model(graph))


@pytest.mark.parametrize("dtype", ["qint8", "quint16", "complex64"])
def test_an_input_that_would_be_taken_for_float32_is_unsupported(cpu, dtype):
    with pytest.raises(Unsupported, match=f"cannot carry a {dtype}"):
        cpu.compile(Model("tensorflow", b"", {"x": InputType(dtype, ())}, ("x",)))


def test_a_valid_model_that_is_called_invalid_is_an_error(cpu):
    graph = "(float[2,2] x, int64[1,1] i) => (float[1,1] y) { y = GatherElements(x, i) }"
    with pytest.raises(RuntimeError, match="are not consistent"):
        cpu.compile(model(graph))


def test_an_error_is_not_swallowed_on_one_thread():
    graph = "(float[N] x, float[M] z) => (float[?] y) { y = Add(x, z) }"
    with pytest.raises(RuntimeError, match="mismatch"):
        run(OpenVino(INFERENCE_NUM_THREADS="1"), graph, x=X, z=np.ones(3, np.float32))


def test_a_missing_device_stops_the_run(project):
    finished = project.pytest("--backend=openvino", "--backend-option=device=ABACUS")
    assert finished.status != 0
    assert not finished.items
    assert "cannot use the device ABACUS" in finished.output


def test_a_missing_device_is_not_made_up_for_by_the_cpu():
    with pytest.raises(RuntimeError, match="cannot use the device AUTO:ABACUS,CPU"):
        OpenVino(device="AUTO:ABACUS,CPU")


@pytest.mark.skipif(ov.Core().available_devices != ["CPU"], reason="AUTO has another device")
def test_a_fall_back_to_the_cpu_is_unsupported():
    with pytest.raises(Unsupported, match="AUTO falls back to the CPU"):
        OpenVino(device="AUTO").compile(model(RELU))


@pytest.mark.parametrize("device", ["MYCPU", "HETERO:MYCPU,CPU"])
def test_a_plugin_adds_its_device(cpu_plugin, device):
    runner = OpenVino(device=device, plugin=cpu_plugin)
    assert runner.device.startswith(f"{device} (")
    assert run(runner, RELU, x=X)[0].tolist() == [0, 2]


@pytest.mark.parametrize("plugin", [Path("absent.so"), Path(__file__)])
def test_a_bad_plugin_is_named(plugin):
    with pytest.raises(RuntimeError, match=f"device MYCPU: Cannot load library .*{plugin.name}"):
        OpenVino(device="MYCPU", plugin=plugin)


def test_a_plugin_needs_a_device_of_its_own(cpu_plugin):
    with pytest.raises(ValueError, match="of its own"):
        OpenVino(plugin=cpu_plugin)


def test_other_options_reach_the_device():
    with pytest.raises(RuntimeError, match="NO_SUCH_PROPERTY"):
        OpenVino(NO_SUCH_PROPERTY="1")


@pytest.mark.parametrize("asked", ["f32", "float16", "bf16"])
def test_the_stated_precision_is_the_one_computed_in(asked):
    abilities = ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    if asked == "float16" and "BF16" in abilities and "FP16" not in abilities:
        # Such a processor falls back to bfloat16.
        with pytest.raises(RuntimeError, match="computes in bf16, not in f16"):
            OpenVino(precision=asked)
        return
    runner = OpenVino(precision=asked)
    graph = "(float[8,8] x, float[8,8] w) => (float[8,8] y) { y = MatMul(x, w) }"
    x = np.full((8, 8), 1 + 2**-10 + 2**-20, np.float32)
    kept = {"float32": 1 + 2**-10 + 2**-20, "float16": 1 + 2**-10, "bfloat16": 1}
    assert run(runner, graph, x=x, w=np.eye(8, dtype=np.float32))[0][0, 0] == kept[runner.precision]


def test_a_device_that_is_coarser_than_asked_is_refused(monkeypatch):
    monkeypatch.setattr(OpenVino, "_probe", lambda self: ("CPU", "bf16"))
    assert OpenVino(precision="bfloat16").precision == "bfloat16"
    with pytest.raises(RuntimeError, match="computes in bf16, not in f16"):
        OpenVino(precision="f16")


def test_the_imported_graph_has_attributes_and_constants(cpu):
    graph = cpu.graph(model(CONVOLUTION), "imported")
    convolution, relu = graph.nodes
    assert (convolution.op, relu.op) == ("Convolution", "Relu")
    assert convolution.attributes["strides"] == [2, 2]
    assert graph.inputs == convolution.inputs[:1] == ["x"]
    assert graph.constants[convolution.inputs[1]].tolist() == [[[[3]]]]
    assert (relu.inputs, relu.outputs) == (convolution.outputs, graph.outputs)


def test_the_optimized_graph_shows_a_fusion(cpu):
    graph = cpu.graph(model(CONVOLUTION), "optimized")
    assert [node.op for node in graph.nodes if node.op != "Reorder"] == ["Convolution"]
    assert (graph.inputs, graph.outputs) == (["x"], graph.nodes[-1].outputs)
    assert list(graph.constants.values()) == [None]
