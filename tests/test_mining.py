"""`conformance mine`, on small models with open sizes and external data."""

import numpy as np
import onnx
import pytest
import yaml
from onnx import numpy_helper
from small_models import GRAPH_DEF

from conformance.casefile.documents import load_case_file
from conformance.casefile.writing import case_file_text

NETWORK = """
<ir_version: 10, opset_import: ["" : 18]>
network (int64[batch, length] ids) => (float[batch, ?] y) {
    x = Gather(table, ids)
    p = MatMul(x, w0)
    a = Add(p, bias)
    t = Tanh(a)
    b = Add(t, x)
    q = MatMul(b, w1)
    e = Elu <alpha = 0.3> (q)
    sizes = Shape <end = 1> (ids)
    rest = Constant <value_ints = [-1]> ()
    flat = Concat <axis = 0> (sizes, rest)
    r = Reshape(e, flat)
    on = Constant <value = bool {1}> ()
    y = If(on) <then_branch = g () => (float[?, ?] n) { n = Neg(r) },
                else_branch = h () => (float[?, ?] k) { k = Abs(r) }>
}
"""


@pytest.fixture
def weights(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    model, random = onnx.parser.parse_model(NETWORK), np.random.default_rng(0)
    shapes = {"table": (30, 6), "w0": (6, 6), "w1": (6, 6), "bias": (6,)}
    arrays = {name: random.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in arrays.items())
    (project.folder / "models").mkdir()
    onnx.save(model, "models/net.onnx", save_as_external_data=True, size_threshold=0)
    return np.concatenate([array.ravel() for array in arrays.values()])


def test_each_configuration_becomes_a_file_that_runs_and_holds_no_weight(project, weights, command):
    status, output = command("mine", "models/net.onnx", "--shape=ids=2,5")
    files = {path.stem: path.read_text() for path in (project.folder / "net-cases").iterdir()}
    ops = ("Gather", "MatMul", "Add", "Tanh", "Elu", "Shape", "Concat", "Reshape")
    assert (status, set(files)) == (0, {"Add_2", *(f"{op}_1" for op in ops)})
    assert "no case for node 10 of 11, If 'y': it has a body" in output
    assert "and 1 more like it" in files["MatMul_1"]
    assert "alpha: 0.3\n" in files["Elu_1"]
    args = yaml.safe_load(files["MatMul_1"])["cases"][0]["args"]
    assert [(a["shape"], a["constant"]) for a in args.values()] == [
        ([2, 5, 6], False),
        ([6, 6], True),
    ]
    assert not [w for w in weights if f"{abs(w):.6f}"[:5] in "".join(files.values())]
    run = project.pytest("--backend=onnxruntime", "net-cases")
    assert (run.status, list(run.counts), len(run.items)) == (0, ["pass"], 9), run.output


@pytest.mark.parametrize(
    ("op", "instead", "after", "lines"),
    [
        ("Tanh", "Sigmoid", "", ["wrong at node 3 of 11, Tanh 't'", "its case: net-cases/Tanh_1"]),
        ("Add", "Sub", "", ["wrong at node 2 of 11, Add 'a'"]),
        ("Add", "Sub", "Tanh", ["wrong at node 4 of 11, Add 'b'", "together with node 3 of 11"]),
    ],
)
def test_the_first_wrong_node_is_named(weights, command, op, instead, after, lines):
    options = [
        f"--backend-option={o}" for o in (f"op={op}", f"instead={instead}", f"after={after}")
    ]
    status, output = command("mine", "models/net.onnx", "--backend=faulty:Misreads", *options)
    assert status == 1
    assert all(line in output for line in lines), output
    assert output.count("together") == bool(after)


def test_a_right_backend_is_cleared_and_one_that_runs_nothing_is_not(weights, command):
    status, output = command("mine", "models/net.onnx", "--backend=onnxruntime")
    assert (status, "each node alone: 11 pass" in output) == (0, True), output
    status, output = command("mine", "models/net.onnx", "--backend=faulty:Declines")
    assert (status, "each node alone: 11 unsupported" in output) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.onnx"], "cannot read missing.onnx"),
        (["models/net.onnx", "--shape=idz=1,2"], "unknown input 'idz'; did you mean 'ids'"),
        (["models/net.onnx", "--shape=ids=4"], "the input ids is [None, None], not [4]"),
        (["models/net.onnx", "--shape=ids=a"], "--shape is NAME=1,8"),
        (["models/net.onnx", "--input=ids=far.npy"], "cannot run node 0 of 11, Gather 'x'"),
        (["models/net.onnx", "--backend=cpuu"], "did you mean 'cpu'"),
    ],
)
def test_bad_arguments_are_named(weights, command, arguments, cause):
    np.save("far.npy", [[99]])
    status, output = command("mine", *arguments)
    assert (status, cause in output) == (2, True), output


def test_an_edited_file_is_not_overwritten(project, weights, command):
    edited = project.write("net-cases/Tanh_1.yaml", "mine")
    status, output = command("mine", "models/net.onnx")
    assert (status, edited.read_text(), "holds something else" in output) == (2, "mine", True)


def test_a_graph_def_is_mined_too(project, weights, command):
    project.write("bias.pbtxt", GRAPH_DEF)
    assert command("mine", "bias.pbtxt")[0] == command("lint", "bias-cases")[0] == 0
    assert (project.folder / "bias-cases/BiasAdd_1.yaml").exists()


def test_a_models_text_stays_text(tmp_path):
    texts = ["=1 + 1", "1e-5", "no", "null", "a: b", "日本語"]
    document = {"op": "Relu", "cases": [{"name": "a", "args": {"X": texts, "Y": [1e-5, np.inf]}}]}
    (tmp_path / "a.yaml").write_text(case_file_text(document, "x\nop: Abs"), encoding="utf-8")
    (loaded,) = load_case_file(tmp_path / "a.yaml")
    (first, *others), numbers = loaded.document.cases[0].args.values()
    assert (first.text, others, numbers) == ("'=1 + 1'", texts[1:], [1e-5, np.inf])
