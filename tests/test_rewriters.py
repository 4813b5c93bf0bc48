"""Rewriters as the thing under test, and an op of a vendor's own domain."""

import shutil

import pytest
from user_project import CHECKOUT

REWRITERS = """
import onnx

def nothing(model):
    return model

def other_numbers(model):
    model.graph.node[-1].op_type = "Abs"

def invalid(model):
    model.graph.node[-1].input[0] = "nowhere"

def renamed(model):
    model.graph.node[-1].output[0] = model.graph.output[0].name = "other"

def text(model):
    return onnx.printer.to_text(model)

def foreign(model):
    model.graph.node[-1].domain = "vendor"
    model.opset_import.add(domain="vendor", version=1)

def graph_def(graph):
    next(node for node in graph.node if node.op == "Relu").op = "Abs"
"""


@pytest.fixture
def example(project):
    shutil.copytree(CHECKOUT / "examples/fake_quantize", project.folder, dirs_exist_ok=True)
    return project


@pytest.mark.parametrize("backend", ["openvino", "reference", "binarize:Binarize"])
def test_a_vendors_op_is_judged_by_its_own_reference(example, backend):
    run = example.pytest(f"--backend={backend}", "--ops=FakeQuantize", "fake_quantize.yaml")
    assert (run.status, list(run.counts), len(run.items)) == (0, ["pass"], 4), run.output


def test_a_vendors_reference_can_fail_a_runtime(example):
    path = example.folder / "fake_quantize.py"
    path.write_text(path.read_text().replace("np.rint", "np.floor"))
    run = example.pytest("--backend=openvino", "-k=sweep", "fake_quantize.yaml")
    assert "mismatch" in run.counts


def test_a_missing_reference_is_named(example):
    (example.folder / "conftest.py").unlink()
    run = example.pytest("--backend=reference", "fake_quantize.yaml")
    assert list(run.counts) == ["harness-error"]
    assert "@conformance.reference('org.openvinotoolkit', 'FakeQuantize')" in run.output


@pytest.mark.parametrize(
    "changes",
    [{'"Add"': '"Was"', '"Mul"': '"Add"', '"Was"': '"Mul"'}, {"0.5": "0.25"}, {"0.5": "0.5000001"}],
    ids=["swapped", "quarter", "too-near-for-numbers"],
)
def test_a_changed_pass_fails(example, changes):
    path = example.folder / "binarize.py"
    for old, new in changes.items():
        path.write_text(path.read_text().replace(old, new))
    run = example.pytest("--backend=binarize:Binarize", "-k=binarized", "fake_quantize.yaml")
    assert (run.status, list(run.counts)) == (1, ["mismatch"])


@pytest.mark.parametrize(
    ("function", "outcome", "message"),
    [
        ("nothing", "pass", ""),
        ("other_numbers", "mismatch", "elements are off"),
        ("graph_def", "mismatch", "elements are off"),
        ("invalid", "error", "after the rewrite, the model is not valid"),
        ("renamed", "error", "has the outputs ['other'], not ['Y']"),
        ("text", "error", "returns a ModelProto or None, not str"),
        ("foreign", "unsupported", ""),
    ],
)
def test_a_rewritten_model_must_be_valid_and_give_the_same(project, function, outcome, message):
    format = "tensorflow" if function == "graph_def" else "onnx"
    project.write("passes.py", REWRITERS)
    case = "{name: a, dtypes: float32, params: {shape: [64]}}"
    path = project.write("relu.yaml", f"op: Relu\nformat: {format}\ncases: [{case}]")
    options = [f"--backend-option={o}" for o in (f"function=passes:{function}", f"format={format}")]
    run = project.pytest("--backend=rewriter", *options, "--level=smoke", path)
    assert list(run.counts) == [outcome], run.output
    assert message in run.output


def test_a_real_optimizer_runs_over_a_pattern(project):
    option = "--backend-option=function=onnxscript.optimizer:optimize"
    path = CHECKOUT / "cases/graphs/onnx/layer_norm.yaml"
    run = project.pytest("--backend=rewriter", option, "--samples=3", "--dtypes=float32", path)
    assert (run.status, list(run.counts)) == (0, ["pass"]), run.output
    assert "onnxscript" in run.records[0]["versions"]
