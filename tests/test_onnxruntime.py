"""The `onnxruntime` backend, on the real runtime."""

from pathlib import Path

import numpy as np
import pytest
from conformance_runners.onnxruntime import OnnxRuntime, ort
from small_models import PLAIN_TYPES, assert_crosses_both_ways, model, run

from conformance import Unsupported

RELU = "(float[2] x) => (float[2] y) { y = Relu(x) }"
GEMM = """(float[1,2] x) => (float[1,2] y) <float[2,2] w = {1, 2, 3, 4}> {
    b = Constant<value = float[2] {5, 6}>()
    product = MatMul(x, w)
    sum = Add(product, b)
    y = LeakyRelu<alpha = 0.5>(sum)
}"""


@pytest.mark.parametrize(
    "onnx_type",
    [
        *PLAIN_TYPES,
        *("bfloat16", "float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz"),
        *("float8e8m0", "int4", "uint4", "int2", "uint2"),
    ],
)
def test_a_dtype_crosses_both_ways(onnx_type):
    assert_crosses_both_ways(OnnxRuntime(), onnx_type)


def test_text_crosses_both_ways():
    graph = "(string[2] x) => (string[2] y) { y = StringConcat(x, x) }"
    assert run(OnnxRuntime(), graph, x=np.array(["é", ""], object))[0].tolist() == ["éé", ""]


def test_a_missing_kernel_is_unsupported():
    with pytest.raises(Unsupported, match="NOT_IMPLEMENTED"):
        OnnxRuntime().compile(model("(bfloat16[2,2] x) => (bfloat16 y) { y = Det(x) }"))


def test_any_other_refusal_is_an_error():
    graph = "(float[N] x, float[M] z) => (float[?] y) { y = Add(x, z) }"
    with pytest.raises(Exception, match="broadcast") as raised:
        run(OnnxRuntime(), graph, x=np.ones(2, np.float32), z=np.ones(3, np.float32))
    assert not isinstance(raised.value, Unsupported)


def test_a_missing_provider_stops_the_run(project):
    finished = project.pytest("--backend=onnxruntime", "--backend-option=provider=Abacus")
    assert finished.status != 0
    assert not finished.items
    assert "there is no provider Abacus; this build has" in finished.output


@pytest.mark.skipif(
    "AzureExecutionProvider" not in ort.get_available_providers(),
    reason="needs a provider that takes no ordinary op",
)
@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (RELU, "fallback to CPU EP"),
        ("() => (float[1] y) <float[1] x = {1}> { y = Relu(x) }", "left nothing for Azure"),
    ],
)
def test_a_fall_back_to_the_cpu_is_unsupported(graph, message):
    runner = OnnxRuntime(provider="azure")
    assert runner.device == "AzureExecutionProvider"
    with pytest.raises(Unsupported, match=message):
        runner.compile(model(graph))


@pytest.mark.parametrize("library", [Path("absent.so"), Path(__file__)])
def test_a_bad_library_is_named(library):
    with pytest.raises(RuntimeError, match=f"cannot load the provider library .*{library.name}"):
        OnnxRuntime(library=library)


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(ValueError, match="unknown options for CPUExecutionProvider: thread"):
        OnnxRuntime(thread="2")


def test_without_the_optimizer_its_fault_is_gone():
    graph = """(int32[1] x, int32[1] z) => (int32[1] y) <int32 one = {1}> {
        inverse = Div(one, x)
        y = Mul(inverse, z)
    }"""
    inputs = {"x": np.array([2], np.int32), "z": np.array([6], np.int32)}
    assert run(OnnxRuntime(optimization="disable"), graph, 14, **inputs)[0].tolist() == [0]
    # The optimizer rewrites (1 / x) * z to z / x, which skips the truncation.
    assert run(OnnxRuntime(), graph, 14, **inputs)[0].tolist() == [3]


def test_the_imported_graph_has_attributes_and_constants():
    graph = OnnxRuntime().graph(model(GEMM, 17), "imported")
    product, total, activation = graph.nodes
    assert [node.op for node in graph.nodes] == ["MatMul", "Add", "LeakyRelu"]
    assert (graph.inputs, graph.outputs) == (product.inputs[:1], activation.outputs)
    assert graph.constants[total.inputs[1]].tolist() == [5, 6]
    assert activation.attributes == {"alpha": 0.5}


@pytest.mark.parametrize(
    ("optimization", "ops"),
    [
        ("disable", ["MatMul", "Add", "LeakyRelu"]),
        ("basic", ["Gemm", "LeakyRelu"]),
        ("extended", ["FusedGemm"]),
    ],
)
def test_the_optimized_graph_follows_the_level(optimization, ops):
    graph = OnnxRuntime(optimization=optimization).graph(model(GEMM, 17), "optimized")
    assert [node.op for node in graph.nodes] == ops
    assert graph.nodes[-1].attributes.get("activation", "LeakyRelu") == "LeakyRelu"
