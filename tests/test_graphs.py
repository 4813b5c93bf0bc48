"""Graph cases, and the random graphs of fuzzing."""

import re

import numpy as np
import pytest
from corpus import checks_of
from planned import items_in
from user_project import CHECKOUT

from conformance import view_of
from conformance.errors import FileError
from conformance.runner import FORMAT_NAMES

RANDOM = CHECKOUT / "cases/graphs/random.yaml"
SHIFTED = """
graph:
  opsets: [11, 21]
  nodes:
    - {op: Mul, inputs: [x, 3], outputs: [y]}
    - {op: Neg, inputs: [y], outputs: [y], when: =negated}
    - {op: Add, inputs: [y, shift], outputs: [y]}
    - {op: ReduceSum, inputs: [y], args: {axes: [-1], keepdims: 0}, outputs: [total]}
params:
  shape: =dims(1, 3)
  negated: =one_of(false, true)
args:
  x: {shape: =shape}
  shift: {shape: "=shape[-1:]", range: [1, 2], constant: true}
cases:
  - {name: pinned, opsets: [17], matrix: {shape: [[2, 5], [7]], negated: [true]}}
  - {name: literal, opsets: [21], dtypes: [float32], params: {negated: true},
     args: {x: [1, 2], shift: [10, 20]}, expect: {y: [7, 14], total: 21}}
"""
MISREADS = ("--backend=faulty:Misreads", "--backend-option=op=Add", "--backend-option=instead=Sub")


def test_a_graph_is_swept_pinned_and_judged_literally(project):
    run = project.pytest("--backend=onnxruntime", project.write("shifted.yaml", SHIFTED))
    assert (run.status, list(run.counts)) == (0, ["pass"]), run.output
    cases = [(11, "sweep"), (21, "sweep"), (17, "pinned"), (21, "literal")]
    assert [i["id"] for i in run.items] == [f"onnx/shifted/opset{n}/float32/{c}" for n, c in cases]
    assert run.items[0]["ops"] == ["Mul", "Neg", "Add", "ReduceSum"]
    assert "4 graph items: 4 pass" in run.output


def test_an_op_filter_keeps_a_graph_only_if_it_names_all_of_its_ops(project):
    def planned(*ops):
        path = project.write("shifted.yaml", SHIFTED)
        return items_in(path, ops=ops)

    assert planned("Mul", "Neg", "Add", "ReduceSum")
    assert not planned("Mul", "Add", "ReduceSum")


def test_fuzzing_finds_and_shrinks_a_fault_that_needs_two_ops(project):
    path = project.write("shifted.yaml", SHIFTED)
    options = ("--backend-option=after=Neg", "--fuzz=30", "--seed=0", "-k=opset21 and sweep")
    (failure,) = project.pytest(*MISREADS, *options, path).failures
    assert (failure["params"]["negated"], failure["params"]["shape"]) == (True, [1])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[y, shift]", "[y, shfit]", "3: nodes: Add reads an unknown value 'shfit'; did you mean"),
        ("op: Mul", "op: Mull", "3: nodes: unknown op 'Mull'; did you mean 'Mul'"),
        ("[x, 3]", "[x, 3, 4]", "3: nodes: Mul-7 takes 2 inputs, not 3"),
        ("3], outputs: [y]", "3], outputs: [x]", "3: nodes: 'x' is an arg"),
        ("=negated}", "=negate}", "5: unknown param 'negate'"),
        ("opsets: [11, 21]", "opset: 11", "2: unknown key 'opset'; did you mean 'opsets'"),
        ("params:\n  shape", "accuracy: sum\nparams:\n  shape", "`accuracy` cannot stand beside"),
    ],
)
def test_a_mistake_in_a_graph_is_named(project, old, new, cause):
    path = project.write("broken.yaml", SHIFTED.replace(old, new))
    with pytest.raises(FileError, match=re.escape(cause)):
        checks_of(items_in(path)[0])


@pytest.mark.parametrize("format", FORMAT_NAMES)
def test_random_graphs_are_valid_varied_and_judged(format):
    settings = {"fuzz": 40, "formats": [format], "dtypes": ["float32"]}
    item = items_in(RANDOM, **settings)[-1]
    checks = checks_of(item, **settings)
    assert {len(check.params["ops"]) for check in checks} == set(range(2, 9))
    assert len({op for check in checks for op in check.params["ops"]}) > 40
    assert np.mean([not check.unprovable for check in checks]) > 0.8
    if format == "onnx":
        graphs = [view_of(format, check.model.data) for check in checks]
        for graph in graphs:
            made = {name for node in graph.nodes for name in node.outputs}
            assert all(made & set(node.inputs) for node in graph.nodes[1:])


def test_random_graphs_are_for_fuzzing_alone():
    assert items_in(RANDOM) == []


@pytest.mark.parametrize(("after", "fewest"), [("", ["Add"]), ("Tanh", ["Tanh", "Add"])])
def test_a_failure_shrinks_to_the_fewest_nodes(project, after, fewest):
    ops = "--ops=Add,Mul,Tanh,Relu,Transpose,Neg"
    chosen = ("--formats=onnx", "--dtypes=float32", "--fuzz=200", "--seed=1", ops)
    run = project.pytest(*MISREADS, f"--backend-option=after={after}", *chosen, RANDOM)
    assert [failure["params"]["ops"] for failure in run.failures] == [fewest] * 3
    assert re.search(r"= Add \(", run.output)


def test_a_random_graph_that_shrinks_to_a_known_fault_is_known(project):
    project.write(
        "known.yaml", "- {op: Add, versions: 14, when: =len(shape) < 9, reason: Subtracts.}"
    )
    chosen = ("--formats=onnx", "--dtypes=float32", "--opsets=21", "--ops=Add,Relu", "--fuzz=10")
    run = project.pytest(*MISREADS, "--known-failures=known.yaml", "--seed=1", *chosen, RANDOM)
    assert (run.status, sum(run.counts.values())) == (0, 10), run.output
    assert len(run.failures) > 1
