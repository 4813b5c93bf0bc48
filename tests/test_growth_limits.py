"""Growth that shows only as a model runs is refused with its cause, in little memory and time."""

import json
import os
import subprocess
import sys

import numpy as np
import onnx.parser
import planned
import pytest
from planned import written

from conformance.errors import HarnessError
from conformance.formats import loops
from conformance.formats.interface import Judging
from conformance.formats.onnx.reference import evaluate_model

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no resource limits")

HEAD = '<ir_version: 10, opset_import: ["": 21]> g '
SEQUENCE = "seq(float[1])"


def carrying(type, start, step, trips=100_000):
    """From a to b in each iteration."""
    return f"""(float[1] x) => ({type} y) <int64 n = {{{trips}}}, string[1] word = {{"ab"}}> {{
        first = {start}
        y = Loop(n, , first) <body = step (int64 i, bool c, {type} a) => (bool c, {type} b)
            {{ {step} }}>
    }}"""


def collecting(output, node):
    """Shape inference cannot tell the length of `row`."""
    return f"""(int8[4000, 1] x) => ({output} y)
        <int64 n = {{100000}}, bool yes = {{1}}, int64[1] wide = {{1000000}}> {{
        mask = Expand(yes, wide)
        ones = Cast<to = 3>(mask)
        row = Compress(ones, mask)
        members = SplitToSequence(x)
        y = {node}
    }}"""


EACH_ROW = "<body = step (int64 i, bool c) => (bool c, int8[?] b) { b = Identity(row) }>"
DOUBLED = "b = Concat<axis = 0>(a, a)"
MODELS = {
    "a tensor that doubles": (carrying("float[?]", "Identity(x)", DOUBLED), "Loop carries grows"),
    "a tensor that is squared": (
        carrying(
            "float[?]",
            "Concat<axis = 0>(x, x)",
            'both = Einsum<equation = "i,j->ij">(a, a) flat = Constant<value_ints = [-1]>()'
            " b = Reshape(both, flat)",
        ),
        "both would have the shape [65536, 65536]",
    ),
    "a shape that is computed": (
        """(float[1] x) => (float[?, ?] y) <float[2] logs = {12, 12}> {
            sizes = Exp(logs) shape = Cast<to = 7>(sizes) y = Expand(x, shape)
        }""",
        "y would have the shape [162754, 162754]",
    ),
    "a text that doubles": (
        carrying("string[1]", "Identity(word)", "b = StringConcat(a, a)"),
        "past the limit of 4,194,304",
    ),
    "a sequence that doubles": (
        carrying(
            SEQUENCE,
            "SequenceConstruct(x)",
            "t = ConcatFromSequence<axis = 0>(a) u = Concat<axis = 0>(t, t) b = SplitToSequence(u)",
        ),
        "tensors, past the limit of 1,024",
    ),
    "a state that doubles": (
        f"""(float[1] x, float[99] steps) => (float[?] y) <bool[1] yes = {{1}}> {{
            some = Compress(x, yes)
            y = Scan(some, steps) <num_scan_inputs = 1,
                body = step (float[?] a, float s) => (float[?] b) {{ {DOUBLED} }}>
        }}""",
        "Scan carries grows",
    ),
    "counted rows": (
        collecting("int8[?, ?]", f'Loop(n, "") {EACH_ROW}'),
        "Loop would collect 100,000,000,000 elements",
    ),
    "rows while a condition holds": (
        collecting("int8[?, ?]", f"Loop(n, yes) {EACH_ROW}"),
        "Loop would collect 135,000,000 elements",
    ),
    "scanned rows": (
        collecting(
            "int8[?, ?]",
            "Scan(x) <num_scan_inputs = 1, body = step (int8[1] a) => (int8[?] b)"
            "{ b = Identity(row) }>",
        ),
        "Scan would collect 4,000,000,000 elements",
    ),
    "mapped rows": (
        collecting(
            "seq(int8[?])",
            "SequenceMap(members) <body = step (int8[1, 1] a) => (int8[?] b){ b = Identity(row) }>",
        ),
        "SequenceMap would collect 135,000,000 elements",
    ),
    "too many iterations": (
        carrying("float[1]", "Identity(x)", "b = Tanh(a)", 10**9),
        "does not end within",
    ),
}


@pytest.fixture(scope="module")
def causes(tmp_path_factory):
    folder, paths = tmp_path_factory.mktemp("loops"), []
    for number, (graph, _) in enumerate(MODELS.values()):
        (folder / f"{number}.txt").write_text(HEAD + graph)
        paths.append(written(folder, f"cases: [{{name: ours, model: {number}.txt}}]"))
    finished = subprocess.run(
        [sys.executable, planned.__file__, *paths],
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    said = dict(zip(MODELS, map(json.loads, finished.stdout.splitlines())))
    return dict.fromkeys(MODELS, f"exit {finished.returncode}: {finished.stderr}") | said


@pytest.mark.parametrize("name", MODELS)
def test_growth_past_a_limit_is_refused(causes, name):
    assert MODELS[name][1] in causes[name]


def evaluated(graph, x):
    (y,) = evaluate_model(onnx.parser.parse_model(HEAD + graph), {"x": x}, Judging())
    return y


def test_a_sequence_may_be_appended_to_up_to_the_limit(monkeypatch):
    def appended(trips):
        graph = carrying(SEQUENCE, "SequenceEmpty()", "b = SequenceInsert(a, x)", trips)
        return evaluated(graph, np.ones(1, np.float32))

    monkeypatch.setattr(loops, "MOST_CARRIED_TENSORS", 20)
    assert len(appended(21)) == 21
    with pytest.raises(HarnessError, match="grows by 21 tensors"):
        appended(100_000)


def test_a_large_value_that_does_not_grow_is_carried():
    x = np.ones(2 * loops.MOST_CARRIED_ELEMENTS, np.float32)
    graph = carrying("float[?]", "ReduceMax(x)", "b = Identity(x)", 3)
    assert evaluated(graph, x).value.shape == x.shape


def test_a_shape_that_a_tensorflow_graph_computes_is_refused(tmp_path):
    graph = """
        format: tensorflow
        graph:
          nodes:
            - {op: Sum, inputs: [sizes, {values: 1, dtype: int32}], outputs: sums}
            - {op: Fill, inputs: [sums, x], outputs: y}
        args: {sizes: {shape: [2, 200], values: 10000000, dtype: int32}, x: 1}
        """
    assert "would have the shape [2000000000, 2000000000]" in planned.refusal(
        written(tmp_path, graph)
    )
