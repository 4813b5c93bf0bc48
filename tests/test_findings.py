"""Groups, minimal findings, reproducers and timed fuzzing."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest
from corpus import checks_of, items_of
from made_runs import records_of
from msgspec.structs import replace
from user_project import CHECKOUT

from conformance import Outcome
from conformance.accuracy.expected import map_leaves
from conformance.backend.loading import create_runner
from conformance.backend.messages import BackendSpec
from conformance.findings.causes import symptom
from conformance.findings.script import script_for
from conformance.running.budget import Budget
from conformance.running.checks import Verdict

LOOK = "--shrink-time=10"
RELU = "op: Relu\ncases: [{name: any, opsets: 14, dtypes: [float32, int32]}]"


def findings(run):
    return [failure["finding"] for failure in run.failures if "finding" in failure]


def folders(project):
    return sorted(project.folder.glob("conformance-results/*/repro/*"))


def run_script(folder, tmp_path):
    (tmp_path / "conformance.py").write_text("raise ImportError('it must not need the project')")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    command = [sys.executable, folder / "reproduce.py"]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_sweeps_failure_is_made_minimal_and_explained(project):
    run = project.pytest("--backend=faulty:WrongFromFive", LOOK, project.write("r.yaml", RELU))
    group = [failure for failure in run.failures if failure["group"] == "onnx Relu: wrong values"]
    (finding,) = [failure["finding"] for failure in group if "finding" in failure]
    (folder,) = {folders(project)[0].parents[1] / failure["repro"] for failure in group}
    assert len(group) > 2
    assert np.prod(finding["params"]["shape"]) in (5, 6)
    assert finding["confirmed"]
    assert finding["tried"] == {
        "with the optimizer off": "cannot tell (unsupported)",
        "with every operand constant": "cannot tell (unsupported)",
        "with symbolic sizes": "fails too (mismatch)",
        "in int32": "fails too (mismatch)",
    }
    assert re.search(r"values: \[1.0(, 1.0){4,5}\]", (folder / "regression.yaml").read_text())


def test_a_fusion_fault_is_handed_over_ready_to_file(project, tmp_path_factory):
    pattern = CHECKOUT / "cases/graphs/onnx/reciprocal_times.yaml"
    chosen = ("--no-known-failures", "--dtypes=int32", "--opsets=21", "-k=sweep")
    run = project.pytest("--backend=onnxruntime", LOOK, *chosen, pattern)
    assert {finding["tried"]["with the optimizer off"] for finding in findings(run)} == {"passes"}
    kept = tmp_path_factory.mktemp("kept") / "repro"
    next(folder for folder in folders(project) if "values" in folder.name).rename(kept)
    report = (kept / "report.md").read_text()
    assert all(
        part in report for part in ("onnxruntime: 1.", "= Div (", "y expected:", "y actual:")
    )
    failed = run_script(kept, tmp_path_factory.mktemp("site"))
    assert (failed.returncode, failed.stderr.splitlines()[-1]) == (
        1,
        "AssertionError: wrong values",
    )
    for options, outcome in ([], "mismatch"), (["--backend-option=optimization=disable"], "pass"):
        again = project.pytest("--backend=onnxruntime", "--no-known-failures", *options, kept)
        assert [list(item["counts"]) for item in again.items] == [[outcome]] * 2


def test_one_cause_in_many_ops_is_one_finding(project):
    chosen = (
        "--formats=onnx",
        "--ops=Abs,Neg,Add,Max,Tanh",
        "--dtypes=int64,float64",
        "--opsets=21",
    )
    paths = CHECKOUT / "cases/onnx/elementwise", CHECKOUT / "cases/onnx/activation"
    run = project.pytest("--backend=openvino", "--no-known-failures", "-n2", *chosen, *paths)
    for cause in ("64-bit integers are cut to 32 bits", "float64 is computed in float32"):
        items = [i for i in run.items if any(f["group"] == cause for f in i["failures"])]
        assert len({item["ops"][0] for item in items}) >= 3
        assert len({f["repro"] for f in run.failures if f["group"] == cause}) == 1
        assert run.output.count(f"  {cause}\n") == 1


@pytest.mark.parametrize(
    ("backend", "format", "op", "dtype"),
    [
        *((b, "tensorflow", "Sub", "float32") for b in ("openvino", "tensorflow", "xla", "litert")),
        *((b, "tensorflow", "Neg", "bfloat16") for b in ("openvino", "tensorflow", "xla")),
        ("onnxruntime", "onnx", "Identity", "bfloat16"),
        ("onnxruntime", "onnx", "Identity", "seq(int32)"),
    ],
)
def test_each_runtimes_script_tells_right_from_wrong(tmp_path, backend, format, op, dtype):
    item = next(i for i in items_of(format, op) if i.identity.dtype == dtype and i.breadth)
    (check,) = checks_of(item, level="smoke")
    model = tmp_path / ("model.onnx" if format == "onnx" else "model.pb")
    model.write_bytes(check.model.data)
    runtime = create_runner(BackendSpec(backend, {}, tmp_path)).script(format)
    names = {"__file__": str(tmp_path / "a.py")}
    exec(script_for(check, model.name, runtime), names)
    name, value = next(iter(check.inputs.items()))
    other = replace(check, inputs=check.inputs | {name: map_leaves(np.ones_like, value)})
    with pytest.raises(AssertionError, match="wrong values"):
        exec(script_for(other, model.name, runtime), names)


@pytest.mark.parametrize(
    ("fault", "outcome", "confirmed"),
    [("segfault", "crash", True), ("hang", "timeout", True), ("segfault_later", "crash", False)],
)
def test_crashes_and_hangs_are_looked_into_in_bounded_time(project, fault, outcome, confirmed):
    case = "{name: a, opsets: 14, dtypes: f32, matrix: {operands: fed, shape: [[1], [2]]}}"
    options = (f"--backend-option=fault={fault}", "--samples=2", "--check-timeout=1")
    path = project.write("r.yaml", f"op: Relu\ncases: [{case}]")
    run = project.pytest("--backend=faulty:Relu", "--shrink-time=1", *options, path)
    assert [(f["outcome"], f["finding"]["confirmed"]) for f in run.failures] == [
        (outcome, confirmed)
    ]
    assert ("an earlier model" in (folders(project)[0] / "report.md").read_text()) != confirmed


def test_a_runtimes_words_stay_text_and_inside_the_results(project):
    runner = """
    from conformance import Runner

    class Rude(Runner):
        def compile(self, model):
            raise RuntimeError("``` <script> .. .. \\\\ \\n```\\n# loud")
    """
    project.write("rude.py", runner)
    project.pytest("--backend=rude:Rude", "--samples=1", project.write("r.yaml", RELU))
    (folder,) = folders(project)
    title, _, fence, *_ = (folder / "report.md").read_text().splitlines()
    assert re.fullmatch(r"[\w-]+", folder.name)
    assert ("\\<script\\>" in title, fence) == (True, "````text")


def test_one_budget_goes_to_what_is_supported(project):
    project.write("ops.yaml", "op: Conv\ncases: [{name: a, opsets: 22, dtypes: [f32, bf16]}]")
    run = project.pytest("--backend=onnxruntime", "--fuzz-time=4", "-n2", "ops.yaml")
    assert run.records[0]["fuzz_time"] == 4
    assert run.records[-1] == {"type": "end"}
    assert re.search(r"fuzzing: \d of 4 s, \d+ of \d+ items, \d+ checks, 0 findings", run.output)
    counts = {(item["ops"][0], item["dtype"]): item["counts"] for item in run.items}
    assert counts["Conv", "bfloat16"] in ({Outcome.UNSUPPORTED: 3}, {})
    assert sum(counts["Conv", "float32"].values()) > 10


def test_an_ops_share_goes_by_its_params_and_not_by_its_cells():
    def sweeps(op):
        return [item for item in items_of("onnx", op) if item.breadth]

    def seconds(op):
        def granted(item):
            budget = Budget(1000, 1)
            budget.plan([*sweeps("Identity"), *sweeps("LSTM")], 0)
            return budget.grant(item)

        return sum(map(granted, sweeps(op)))

    assert len(sweeps("Identity")) > 5 * len(sweeps("LSTM"))
    assert seconds("LSTM") > 3 * seconds("Identity") > 0


def test_timed_fuzzing_goes_on_explores_afresh_and_replays_its_findings(project):
    arguments = (
        "--backend=faulty:Misreads",
        "--backend-option=op=Relu",
        "--backend-option=instead=Neg",
        "--fuzz-time=1",
        f"--results={project.folder}/kept",
    )
    project.write(
        "r.yaml", RELU.replace("14,", "14, params: {profile: ordinary},").replace(", int32", "")
    )
    environment = {**os.environ, "CI": "true"}
    for _ in range(2):
        project.pytest(*arguments, "r.yaml", env=environment)
    first, second = map(records_of, sorted(project.folder.glob("kept/*")))
    assert first[0]["seed"] != second[0]["seed"]
    assert max(len(record.get("failures", ())) for record in first) > 1
    assert [r["case"] for r in first[1:-1]] == ["any"]
    assert second[1]["case"].startswith("onnx-Relu-wrong-values")
    assert second[1]["counts"] == {"mismatch": 1}
    project.write("known.yaml", "- {op: Relu, when: =len(shape) >= 0, reason: Listed since.}")
    assert project.pytest(*arguments, "--known-failures=known.yaml", "r.yaml").status == 0


def test_a_fault_that_needs_a_second_shape_is_found_and_handed_over(project, tmp_path_factory):
    chosen = ("--opsets=14", "--dtypes=float32", CHECKOUT / "cases/onnx/activation/relu.yaml")
    run = project.pytest("--backend=faulty:KeepsItsSize", LOOK, *chosen)
    (finding,) = findings(run)
    assert (len(run.failures), finding["tried"]["as the model's first run"]) == (1, "passes")
    kept = folders(project)[0].rename(tmp_path_factory.mktemp("kept") / "repro")
    assert project.pytest("--backend=faulty:KeepsItsSize", kept).counts == {
        "pass": 1,
        "mismatch": 1,
    }


def test_an_apostrophe_opens_no_quote():
    said = (f"Model wasn't converted at '{node}': unknown type" for node in ("left", "right"))
    found = {symptom(Verdict(Outcome.ERROR, {}, message)) for message in said}
    assert found == {"error: Model wasn't converted at unknown type"}


def test_a_fault_that_needs_a_long_side_is_found_and_shrunk(project):
    runner = """
    import numpy as np

    from conformance import Runner, reference_outputs

    class CountsInAByte(Runner):
        def compile(self, model):
            def run(inputs):
                (y,) = reference_outputs(model, inputs)
                return [np.full_like(y, -1) if max(y.shape, default=0) > 255 else y]

            return run
    """
    project.write("mine.py", runner)
    chosen = ("--opsets=14", "--dtypes=float32", CHECKOUT / "cases/onnx/activation/relu.yaml")
    (finding,) = findings(project.pytest("--backend=mine:CountsInAByte", LOOK, *chosen))
    assert finding["params"]["shape"] == [300]
    assert finding["tried"]["at opset 13"] == "fails too (mismatch)"
