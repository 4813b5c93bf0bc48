"""`structure:`, on made-up graphs and on those of the real runtimes."""

import re

import numpy as np
import pytest
import yaml
from corpus import checks_of
from planned import items_in
from user_project import CHECKOUT

from conformance import GraphView, NodeView
from conformance.errors import FileError
from conformance.structure.keys import Structure
from conformance.structure.matching import structure_difference

GRAPH = GraphView(
    [
        NodeView("Add", ["a", "b"], ["s"]),
        NodeView("Mul", ["s", "k"], ["m"]),
        NodeView("Clamp", ["s", "", "m"], ["y"], {"alpha": float(np.float32(0.1)), "axes": [1, 2]}),
    ],
    ["a", "b"],
    ["y"],
    {"k": np.full((1, 2), 0.1, np.float32)},
)
EQUALS = """
equals:
  inputs: [p, q]
  nodes:
    - {op: Add, inputs: [p, q], outputs: [total]}
    - {op: Mul, inputs: [total, 0.1], outputs: [part]}
    - {op: Clamp, inputs: [total, null, part], attributes: {alpha: 0.1, axes: [1, 2]}, outputs: [z]}
  outputs: [z]
"""
IMPORT = (CHECKOUT / "cases/tensorflow/nn/bias_add_import.yaml").read_text()
FUSED = """
graph:
  nodes:
    - {op: MatMul, inputs: [x, w], outputs: [y]}
    - {op: Add, inputs: [y, b], outputs: [y]}
args: {x: {shape: [2, 3]}, w: {shape: [3, 4], constant: true}, b: {shape: [4], constant: true}}
cases:
  - name: shown
    params: {operands: fed, symbolic: false, profile: ordinary}
    structure:
      onnxruntime: {imported: {count: {MatMul: 1}}, optimized: {present: Gemm, absent: Add}}
      openvino: {imported: {present: [MatMul, Add]}, optimized: {present: FullyConnected}}
      reference: {imported: {present: MatMul}}
---
format: tensorflow
graph:
  nodes:
    - {op: MatMul, inputs: [x, w], outputs: [y]}
    - {op: BiasAdd, inputs: [y, b], outputs: [y]}
args: {x: {shape: [2, 3]}, w: {shape: [3, 4], constant: true}, b: {shape: [4], constant: true}}
cases:
  - name: shown
    params: {operands: fed, symbolic: false, profile: ordinary}
    structure:
      tensorflow: {imported: {present: BiasAdd}, optimized: {present: _FusedMatMul}}
      litert:
        optimized:
          nodes: [{op: FULLY_CONNECTED, inputs: {1: {shape: [4, 3]}, 2: {shape: [4]}}}]
"""


def difference(text):
    return structure_difference(Structure.model_validate(yaml.safe_load(text)), GRAPH)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("present: Add", "present: Sub", "expected Sub, found none"),
        ("absent: [Sub]", "absent: [Add]", "expected no Add, found 1"),
        ("count: {Mul: 1}", "count: {Mul: 2}", "expected 2 Mul, found 1"),
        *(
            (f"nodes: [{{op: {right}}}]", f"nodes: [{{op: {wrong}}}]", message)
            for right, wrong, message in [
                ("Add", "Sub", "expected Sub, found none"),
                (
                    "Clamp, attributes: {alpha: 0.1}",
                    "Clamp, attributes: {alpha: 0.2}",
                    "0.2, found",
                ),
                (
                    "Clamp, attributes: {axes: [1, 2]}",
                    "Clamp, attributes: {axes: [1]}",
                    "[1], found",
                ),
                ("Mul, attributes: {axes: null}", "Mul, attributes: {axes: 1}", "1, found none"),
                ("Clamp, inputs: {2: Mul}", "Clamp, inputs: {2: Add}", "expected Add, found Mul"),
                ("Mul, inputs: [null, 0.1]", "Mul, inputs: [null, 0.11]", "0.11}, found float32"),
                ("Mul, inputs: {1: [[0.1, 0.1]]}", "Mul, inputs: {1: [[0.1, 1]]}", "a constant"),
                ("Mul, inputs: {1: {shape: [1, 2]}}", "Mul, inputs: {1: {shape: [2]}}", "[1, 2] {"),
                ("Mul, inputs: {1: {dtype: fp32}}", "Mul, inputs: {1: {dtype: fp16}}", "float16"),
                ("Mul, inputs: {1: {}}", "Mul, inputs: {0: {}}", "expected a constant, found Add"),
                (
                    "Add, inputs: [{constant: false}]",
                    "Mul, inputs: [{constant: false}]",
                    "an input",
                ),
                (
                    "Mul, inputs: [{op: Add}]",
                    "Mul, inputs: [{op: Add, inputs: [Mul]}]",
                    "the input a",
                ),
                ("Clamp, inputs: {0: Add}", "Clamp, inputs: {5: Add}", "found nothing"),
            ]
        ),
    ],
)
def test_each_statement_can_hold_and_can_fail(right, wrong, message):
    assert difference(right) is None
    first, *found = difference(wrong).splitlines()
    assert message in first
    assert found[:3] == ["found:", "  s = Add(a, b)", "  m = Mul(s, float32[1, 2] {0.1, 0.1})"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[p, q], outputs", "[q, p], outputs", "of Add: expected p, found the input b"),
        ("op: Mul", "op: Div", "input 2 of Clamp: expected Div, found Mul"),
        ("total, 0.1", "total, 0.2", "input 1 of Mul: expected a constant"),
        ("alpha: 0.1, ", "", "alpha of Clamp: expected none"),
        ("total, null, part", "total, part", "input 1 of Clamp: expected Mul, found nothing"),
        ("total, null, part", "total", "expected 1 inputs of Clamp, found 2"),
        ("total, null, part", "part, null, part", "input 0 of Clamp: expected part"),
        ("  outputs: [z]\n", "  outputs: [z, part]\n", "expected 2 outputs, found 1"),
        ("  outputs: [z]\n", "    - {op: Abs, outputs: u}\n  outputs: [z]\n", "4 nodes, found 3"),
    ],
)
def test_a_whole_graph_is_equal_only_up_to_names(old, new, message):
    assert difference(EQUALS) is None
    text = difference(EQUALS.replace(old, new))
    assert message in text
    assert re.search(r"\nexpected:\n.*total = Add.*\nfound:\n", text, re.DOTALL)


@pytest.mark.parametrize(
    ("structure", "cause"),
    [
        (
            "{any: {optimised: {present: Relu}}}",
            "unknown key 'optimised'; did you mean 'optimized'",
        ),
        ("{other: {imported: {presnt: Relu}}}", "unknown key 'presnt'; did you mean 'present'"),
        ("{any: {imported: {}}}", "nothing is stated"),
        ("{any: {imported: {nodes: [{op: Relu, inputs: [{shap: []}]}]}}}", "did you mean 'shape'"),
        ("{any: {imported: {nodes: [{op: Relu, shape: []}]}}}", "state a node by its `op`, or"),
    ],
)
def test_a_mistake_in_any_backends_block_is_named(project, structure, cause):
    path = project.write("s.yaml", f"op: Relu\ncases:\n  - name: a\n    structure: {structure}")
    with pytest.raises(FileError, match=f"s.yaml:4: .*{re.escape(cause)}"):
        checks_of(items_in(path)[0])


@pytest.mark.parametrize("backend", ["cpu", "openvino", "litert"])
def test_real_runtimes_show_their_graphs(project, backend):
    project.write("right.yaml", FUSED)
    project.write(
        "wrong.yaml", re.sub("Gemm|FullyConnected|_FusedMatMul|FULLY_CONNECTED", "Z", FUSED)
    )
    run = project.pytest(f"--backend={backend}", "-k=shown", "--samples=1", ".")
    stated = {i["id"]: list(i["counts"]) for i in run.items if i["structure"] == "stated"}
    assert len(stated) == (4 if backend == "cpu" else 2)
    assert stated == {id: ["pass" if "/right/" in id else "mismatch"] for id in stated}, run.output
    assert ("structure not checked in 2 items" in run.output) == (backend == "openvino")


def test_a_backend_that_shows_no_graph_does_not_pass(project):
    path = project.write("fused.yaml", FUSED)
    run = project.pytest("--backend=reference", "--formats=onnx", "-k=shown", path)
    assert (run.status, list(run.counts)) == (1, ["unsupported"])
    assert run.items[0]["notes"] == {
        "unsupported": "the imported graph: the backend does not show its graph"
    }


@pytest.mark.parametrize("backend", ["tensorflow", "openvino"])
def test_the_bias_lands_on_the_axis_of_its_layout(project, backend):
    project.write("right.yaml", IMPORT)
    other = "\"='NHWC' if data_format == 'NCHW' else 'NCHW'\""
    swapped = IMPORT.replace("== 'NCHW'", "== 'NHWC'").replace(": =data_format", f": {other}")
    project.write("swapped.yaml", swapped.replace("name: ", "name: swapped-"))
    run = project.pytest(f"--backend={backend}", "--samples=2", ".")
    found = {item["case"]: list(item["counts"]) for item in run.items}
    for layout in ("nhwc", "nchw"):
        assert found[f"imported-{layout}"] == found[f"constant-{layout}"] == ["pass"], run.output
        assert found[f"swapped-imported-{layout}"] == ["mismatch"]
