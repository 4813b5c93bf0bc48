"""The built-in backends, on the real runtimes."""

import os

import pytest
from small_models import GRAPH_DEF
from user_project import CHECKOUT

NARROW = """
op: Cast
cases:
  - name: from
    opsets: 21
    dtypes: [bfloat16, float8e4m3fn, float8e5m2fnuz, int4]
    args: {input: [[1, -2, 7]], to: float32}
    expect: {output: [[1, -2, 7]]}
  - {name: bfloat16, opsets: 21, dtypes: [float32, string], args: {input: [1, -2, 7], to: bfloat16},
     expect: {output: [1, -2, 7]}}
  - {name: float8, opsets: 21, dtypes: float32, args: {input: [1, -2, 7], to: float8e5m2},
     expect: {output: [1, -2, 7]}}
  - {name: int4, opsets: 21, dtypes: int8, args: {input: [1, -2, 7], to: int4},
     expect: {output: [1, -2, 7]}}
"""


@pytest.mark.parametrize("backend", ["cpu", "onnxruntime", "reference"])
def test_narrow_types_cross_the_boundary(project, backend):
    run = project.pytest(f"--backend={backend}", project.write("narrow.yaml", NARROW))
    assert (run.status, run.counts) == (0, {"pass": 8 * 4})


def test_the_layer_and_text_cases_pass_on_the_cpu(project):
    files = [*CHECKOUT.glob("cases/*/*/*_layer.yaml"), *CHECKOUT.glob("cases/*/*/*_text.yaml")]
    run = project.pytest("--backend=cpu", "--no-known-failures", *files)
    assert (run.status, run.counts.keys()) == (0, {"pass", "unsupported"})
    assert {item["opset"] for item in run.items if "unsupported" in item["counts"]} == {6}
    assert sum("pass" in item["counts"] for item in run.items) == 4 + 2 + 12


@pytest.mark.parametrize("backend", ["tensorflow", "reference"])
def test_tensorflow_graphs_run_from_text_and_from_descriptions(project, backend):
    project.write("bias.pbtxt", GRAPH_DEF)
    project.write(
        "bias.yaml",
        """
        format: tensorflow
        cases:
          - {name: right, model: bias.pbtxt, args: {x: [[1, 2]]}, expect: {y: [[2.5, 3.5]]}}
          - {name: wrong, model: bias.pbtxt, args: {x: [[1, 2]]}, expect: {y: [[2.5, 3.6]]}}
          - {name: random, model: bias.pbtxt}
        ---
        op: BiasAdd
        format: tensorflow
        cases: [{name: narrow, dtypes: bfloat16}]
        """,
    )
    run = project.pytest(f"--backend={backend}", "bias.yaml")
    outcomes = {item["case"]: list(item["counts"]) for item in run.items}
    assert outcomes == {
        "right": ["pass"],
        "wrong": ["mismatch"],
        "random": ["pass"],
        "narrow": ["pass"],
    }


def test_a_backend_says_which_formats_it_left_out(project):
    run = project.pytest(
        "--backend=onnxruntime", "--ops=Relu,BiasAdd", "--level=smoke", "-q", "-n2"
    )
    assert run.status == 0
    assert "tensorflow cases were left out: the backend does not take them" in run.output


def test_the_reports_say_what_the_tensorflow_backend_does_not_test(project):
    run = project.pytest("--backend=cpu", "--ops=BiasAddV1", "--level=smoke")
    assert "for tensorflow cases, this backend shares its kernels with the reference" in run.output
    assert "shares its kernels" in run.records[0]["caveats"]["tensorflow"]


@pytest.mark.parametrize(("precision", "outcome"), [("float16", "pass"), ("float32", "mismatch")])
def test_the_record_and_the_bounds_follow_the_devices_precision(project, precision, outcome):
    case = "{name: a, opsets: 13, dtypes: float32, params: {shape: [9], profile: ordinary}}"
    path = project.write("tanh.yaml", f"op: Tanh\ncases: [{case}]")
    run = project.pytest(
        "--backend=faulty:InHalves", f"--backend-option=precision={precision}", path
    )
    assert list(run.counts) == [outcome]
    assert (run.records[0]["device"], run.records[0]["device_precision"]) == (
        "an abacus",
        precision,
    )


@pytest.mark.parametrize(
    ("backend", "selection", "imported"),
    [
        (
            "cpu",
            ["--formats=onnx", "--ops=Relu,Unique", "--level=standard", "--dtypes=float32"],
            False,
        ),
        ("cpu", ["--ops=GlobalMaxPool", "-n2"], False),
        ("cpu", ["--ops=Relu", "--opsets=14", "--fuzz=2"], False),
        ("cpu", [CHECKOUT / "cases/onnx/activation/relu.yaml"], False),
        ("onnxruntime", ["--ops=Relu"], False),
        ("openvino", ["--ops=GlobalMaxPool"], False),
        ("reference", ["--ops=FakeQuantize", CHECKOUT / "examples/fake_quantize"], False),
        ("cpu", ["--ops=Relu"], True),
    ],
)
def test_a_run_with_no_tensorflow_case_never_imports_it(project, backend, selection, imported):
    project.write("site/tensorflow/__init__.py", "open('imported', 'w').close()\nraise ImportError")
    environment = {**os.environ, "PYTHONPATH": str(project.folder / "site")}
    run = project.pytest(f"--backend={backend}", "--level=smoke", *selection, env=environment)
    assert run.counts["pass"]
    assert (project.folder / "imported").exists() == imported
