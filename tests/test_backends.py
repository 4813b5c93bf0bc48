"""The built-in backends, on the real runtimes."""

import pytest
from test_plugin import CHECKOUT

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
GRAPH_DEF = """
node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "shape" value { shape { dim { size: 1 } dim { size: 2 } } } } }
node { name: "bias" op: "Const" attr { key: "dtype" value { type: DT_FLOAT } }
       attr { key: "value" value { tensor { dtype: DT_FLOAT float_val: 1.5
                                            tensor_shape { dim { size: 2 } } } } } }
node { name: "y" op: "BiasAdd" input: ["x", "bias"] attr { key: "T" value { type: DT_FLOAT } } }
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
