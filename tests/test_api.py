"""The `backend` fixture and `open_backend` pass only what was proved right."""

import numpy as np
import onnx.parser
import pytest

from conformance import CheckFailed, UsageError, open_backend

HEAD = '<ir_version: 8, opset_import: ["": 17, "ours": 1]>'
RELU = f"{HEAD} g (float[N] x) => (float[N] y) {{ y = Relu(x) }}"
TESTS = f"""
import onnx.parser

MODEL = onnx.parser.parse_model('{RELU}')

def test_twice(backend):
    backend.check(MODEL, [[1, -1, 0]])
    backend.check(MODEL, [[1]])

def test_two_elements(backend):
    backend.check(MODEL, [[1, -1]])
"""


def model(signature, body):
    return onnx.parser.parse_model(f"{HEAD} g {signature} {{ {body} }}")


@pytest.fixture(scope="module")
def onnxruntime():
    with open_backend("onnxruntime") as backend:
        yield backend


def failure_of(backend, *arguments, **options):
    with pytest.raises(CheckFailed) as raised:
        backend.check(*arguments, **options)
    return raised.value


def test_a_model_is_a_proto_bytes_or_a_path(onnxruntime, tmp_path):
    proto, x = onnx.parser.parse_model(RELU), np.float32([1, -1])
    onnx.save(proto, tmp_path / "a b.onnx")
    for given in proto, proto.SerializeToString(), tmp_path / "a b.onnx", f"{tmp_path}/a b.onnx":
        onnxruntime.check(given, {"x": x})
        assert failure_of(onnxruntime, given, [x], expect=[x]).outcome == "mismatch"


def test_sequences_and_strings_are_inputs_too(onnxruntime):
    at = model("(seq(string[N]) s, int64 i) => (string[N] y)", "y = SequenceAt(s, i)")
    onnxruntime.check(at, [[["a"], np.array(["b", "c"])], 1], expect=[["b", "c"]])


def test_what_was_not_judged_is_no_pass(onnxruntime):
    erf = model("(bfloat16[1] x) => (bfloat16[1] y)", "y = Erf(x)")
    assert failure_of(onnxruntime, erf, [[1]]).outcome == "unsupported"
    cast = model("(float[1] x) => (int32[1] y)", "y = Cast<to = 6>(x)")
    assert failure_of(onnxruntime, cast, [[np.nan]]).outcome == "unjudged"
    custom = model("(float[1] x) => (float[1] y)", "y = ours.Op(x)")
    assert failure_of(onnxruntime, custom, [[1]]).outcome == "harness-error"


@pytest.mark.parametrize(
    ("given", "inputs", "message"),
    [
        (None, {}, "'x' is missing"),
        (None, {"X": [1]}, "did you mean 'x'"),
        (None, [np.zeros(2)], "is float64"),
        (None, [[[1]]], "the model declares"),
        (None, np.float32([1]), "one value for each"),
        (b"", (), "not a valid onnx model"),
        ("nowhere.onnx", (), "nowhere.onnx"),
        (7, (), "not int"),
        (model("(float[1] x) => ()", "y = Relu(x)"), [[1]], "no outputs"),
    ],
)
def test_a_mistake_is_not_charged_to_the_backend(onnxruntime, given, inputs, message):
    with pytest.raises(UsageError, match=message):
        onnxruntime.check(onnx.parser.parse_model(RELU) if given is None else given, inputs)


def test_nor_is_a_wrong_dtype_in_a_sequence_or_in_what_is_expected(onnxruntime):
    with pytest.raises(UsageError, match="expected output 0 is float64"):
        onnxruntime.check(onnx.parser.parse_model(RELU), [[1]], expect=[np.ones(1)])
    at = model("(seq(float[N]) s, int64 i) => (float[N] y)", "y = SequenceAt(s, i)")
    with pytest.raises(UsageError, match="input s is float64"):
        onnxruntime.check(at, [[np.ones(1)], 0])


@pytest.mark.parametrize(("fault", "outcome"), [("value", "mismatch"), ("segfault", "crash")])
def test_a_fault_costs_one_check(project, monkeypatch, fault, outcome):
    monkeypatch.chdir(project.folder)
    relu = onnx.parser.parse_model(RELU)
    with open_backend("faulty:Relu", {"fault": fault, "size": 3}) as backend:
        failure = failure_of(backend, relu, [[2, -1, 0]])
        backend.check(relu, [[2, -1]])
    assert (failure.outcome, failure.expected[0].tolist()) == (outcome, [2, 0, 0])
    assert failure.actual is None if outcome == "crash" else failure.actual[0][2] == 1


def test_a_backend_that_cannot_start_is_named():
    with pytest.raises(UsageError, match="did you mean 'cpu'"), open_backend("cpuu"):
        pass


def test_the_fixture_records_each_check(project):
    project.write("test_own.py", TESTS)
    run = project.pytest("--backend=faulty:Relu", "test_own.py")
    assert (run.status, run.counts, run.records[-1]["type"]) == (0, {"pass": 3}, "end"), run.output
    assert len({item["id"] for item in run.items}) == 3
    faulty = "--backend=faulty:Relu", "--backend-option=fault=value", "test_own.py"
    run = project.pytest(*faulty)
    assert (run.status, run.counts) == (1, {"pass": 2, "mismatch": 1}), run.output
    assert run.failures[0]["repro"] and "1 of 2 elements are off" in run.output
    project.write("known.yaml", "- {op: Relu, outcome: mismatch, reason: off by one}")
    run = project.pytest(*faulty, "--known-failures=known.yaml")
    assert (run.status, run.failures[0]["known"]) == (0, True) and "1 xfailed" in run.output


def test_without_a_backend_the_fixture_skips_and_imports_nothing(project):
    project.write(
        "test_own.py",
        """
        import sys
        def test_skipped(backend): assert False
        def test_light(): assert not {"numpy", "onnx"} & sys.modules.keys()
        """,
    )
    run = project.pytest("-rs")
    assert "1 passed, 1 skipped" in run.output and "no backend was chosen" in run.output


@pytest.mark.parametrize(("file", "options"), [("conftest.py", []), ("ours.py", ["-p", "ours"])])
def test_a_projects_own_fixture_wins(project, file, options):
    project.write(file, "import pytest\n@pytest.fixture\ndef backend(): return 'ours'")
    project.write("test_own.py", "def test_own(backend): assert backend == 'ours'")
    run = project.pytest("-o", "pythonpath=.", *options)
    assert "1 passed" in run.output, run.output
