"""The plugin, as users drive it from the command line."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest
from small_models import write_test_data
from user_project import CHECKOUT, ONE_CELL, THREE_SIZES, arguments


def test_a_failure_reads_well_and_its_command_reruns_it(project):
    run = project.pytest(*arguments(project, "value"), "--seed=5")
    assert "onnx Relu version 14 (opset 14), float32, case sizes: 2 pass, 1 mismatch" in run.output
    assert re.search(
        r"1 of 2 elements are off; the worst is at \[1\]: got \S+, expected \S+, allowed error 0",
        run.output,
    )
    assert "params: {shape: [2], operands: fed" in run.output
    assert ".py" not in run.output
    assert re.search(r"^pass +2\nmismatch +1\n1 cells: 1 fail$", run.output, re.MULTILINE)
    command = shlex.split(re.search(r"^rerun: (.*)", run.output, re.MULTILINE)[1])
    assert project.pytest(*command[1:]).items == run.items


def test_results_have_the_documented_records(project):
    run = project.pytest(*arguments(project, "value"), "--backend-option=api_token=hunter2")
    first, item, last = run.records
    assert first.items() >= {"type": "run", "schema": 1, "seed": 0, "planned": 1}.items()
    assert first["options"] == {"fault": "value", "api_token": "***"}
    assert "hunter2" not in run.output
    assert item["id"] == "onnx/Relu/opset14/float32/sizes"
    assert (item["ops"], item["version"], item["dtype"], item["models"]) == (
        ["Relu"],
        14,
        "float32",
        3,
    )
    keys = {"outcome", "params", "message", "known", "repro", "group", "finding"}
    assert item["failures"][0].keys() == keys
    assert last == {"type": "end"}


def test_samples_depend_on_the_seed_and_not_on_filters_or_workers(project):
    def failures(*options):
        run = project.pytest("--backend=faulty:WrongFromFive", *options)
        (item,) = [i for i in run.items if i["id"] == "onnx/Relu/opset14/float32/sweep"]
        return [(failure["params"], failure["message"]) for failure in item["failures"]]

    alone = failures(*ONE_CELL)
    assert alone
    assert failures("--ops=Relu,Exp", "--formats=onnx", "-n2") == alone
    assert failures(*ONE_CELL, "--seed=1") != alone


def test_any_param_travels_back_from_a_worker(project):
    project.write(
        "slice.yaml", "op: Slice\ncases: {name: far, params: {ends: [-9223372036854775808]}}"
    )
    run = project.pytest("--backend=faulty:WrongFromFive", "slice.yaml", *ONE_CELL[1:], "-n2")
    assert run.failures[0]["params"]["ends"] == [-(2**63)]


def test_fuzzing_shrinks_a_failure(project):
    run = project.pytest(
        "--backend=faulty:WrongFromFive", *ONE_CELL, "-ksweep", "--fuzz", "200", "--seed=3"
    )
    (failure,) = run.failures
    params = failure["params"]
    assert np.prod(params["shape"]) in (5, 6)
    assert (params["profile"], params["data_seed"], params["symbolic"]) == ("ordinary", 0, False)
    assert "--fuzz=200 --seed=3" in run.output


def test_fuzzing_takes_a_fresh_seed_and_runs_every_example(project):
    runs = [project.pytest("--backend=cpu", *ONE_CELL, "-ksweep", "--fuzz=30") for _ in range(2)]
    assert [(run.status, sum(run.counts.values())) for run in runs] == [(0, 30)] * 2
    assert runs[0].records[0]["seed"] != runs[1].records[0]["seed"]
    assert f"seed {runs[0].records[0]['seed']}" in runs[0].output


def test_only_a_runs_folder_is_passed_over(project):
    for folder, first in ("ours", '{"score": 1}'), ("run", '{"type": "run", "schema": 1}'):
        project.write(f"{folder}/results.jsonl", first)
        project.write(f"{folder}/test_{folder}.py", "def test_it(): pass")
    project.write("pytest.ini", "[pytest]\nconformance_backend = cpu")
    run = project.pytest("--collect-only", "-q")
    assert re.findall(r"\S+::test_it", run.output) == ["ours/test_ours.py::test_it"]


def test_a_run_that_judges_nothing_is_not_green(project):
    run = project.pytest("--backend=faulty:Declines", *ONE_CELL, "-rs")
    assert (run.status, run.counts.keys()) == (1, {"unsupported"})
    assert "nothing was judged" in run.output
    assert "unsupported: nothing works yet" in run.output


def test_a_broken_file_fails_and_the_others_still_run(project):
    project.write("cases/good.yaml", THREE_SIZES)
    project.write("cases/bad.yml", THREE_SIZES.replace("Relu", "Rellu"))
    project.write("cases/compose.yaml", "services: {db: {image: postgres}}\n")
    run = project.pytest("--backend=cpu", "cases", "-ksizes", "--samples=3")
    assert (run.status, run.counts) == (1, {"pass": 3, "harness-error": 1})
    assert "cases/bad.yml:1: unknown onnx op 'Rellu'; did you mean 'Relu'?" in run.output
    assert "compose" not in run.output


def test_an_invalid_model_never_reaches_the_backend(project):
    project.write(
        "concat.yaml",
        """
        op: Concat
        args: {inputs: [{shape: [2, 3]}, {shape: [4, 5]}], axis: 0}
        accuracy: moved
        """,
    )
    run = project.pytest("--backend=faulty:Declines", "concat.yaml", "--dtypes=float32")
    assert (run.status, run.counts.keys()) == (1, {"harness-error"})
    assert "the model is not valid" in run.output


def test_marks_skips_and_case_paths(project):
    project.write("pytest.ini", "[pytest]\ncase_paths = mine\n")
    project.write(
        "mine/relu.yaml",
        """
        op: Relu
        cases:
          - {name: ours, opsets: 14, dtypes: fp32, marks: our_board}
          - {name: later, opsets: 14, dtypes: FLOAT32, marks: our_board, skip: the board is away}
        """,
    )
    chosen = "--ops=Relu", "--formats=onnx", "-mour_board"
    run = project.pytest("--backend=cpu", *chosen, "--strict-markers", "-rs")
    assert "running the shipped cases and mine" in run.output
    assert "mine/relu.yaml:4: the board is away" in run.output
    assert (run.status, [item["case"] for item in run.items]) == (0, ["ours", "later"])


def test_last_failed_and_pasted_ids_work_for_the_shipped_cases(project):
    backend = "--backend=faulty:WrongFromFive"
    first = project.pytest(backend, *ONE_CELL)
    failed = [item for item in first.items if item["failures"]]
    assert 0 < len(failed) < len(first.items)
    assert project.pytest(backend, *ONE_CELL, "--lf").items == failed
    pasted = re.search(r"^FAILED (\S+)", first.output, re.MULTILINE)[1]
    assert project.pytest(backend, pasted).failures == failed[0]["failures"]


def test_options_give_way_to_those_of_the_project(project):
    project.write(
        "conftest.py",
        """
        def pytest_addoption(parser):
            parser.addoption("--backend")
            parser.addoption("--seed")
        """,
    )
    project.write(
        "test_own.py",
        """
        import sys

        def test_own(request):
            assert request.config.getoption("backend") == "postgres"
            assert not {"numpy", "onnx", "pydantic", "yaml"} & sys.modules.keys()
        """,
    )
    assert project.pytest("--backend=postgres").status == 0
    run = project.pytest("--conformance-backend=faulty:WrongFromFive", "--seed=x", *ONE_CELL)
    assert "rerun: pytest --conformance-backend=faulty:WrongFromFive" in run.output
    assert run.records[0]["seed"] == 0


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--ops=Softmx", "did you mean 'Softmax'?"),
        ("--dtypes=flaot32", "did you mean 'float32'?"),
        ("--opsets=9-7", "neither a number nor a range"),
        ("--samples=0", "expected a number above 0"),
        ("--known-failures=absent.yaml", "absent.yaml:1: cannot be read"),
    ],
)
def test_bad_options_are_named(project, option, message):
    run = project.pytest("--backend=cpu", "--formats=onnx", option)
    assert run.status == pytest.ExitCode.USAGE_ERROR
    assert message in run.output


def test_test_data_folders_are_cases(project):
    chain = """<ir_version: 8, opset_import: ["" : 17]>
        g (float[2] a, float[2] b) => (float[2] y) { s = Add(a, b) y = Exp(s) }"""
    custom = """<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
        g (float[2] a) => (float[2] y) { y = com.microsoft.Gelu(a) }"""
    data = project.folder / "data"
    write_test_data(data / "right", chain, [[0.1, 1], [0.9, -1]], [2.7182818, 1])
    write_test_data(data / "slightly-off", chain, [[0.1, 1], [0.9, -1]], [2.7184, 1])
    write_test_data(data / "no-reference", custom, [[0, 1]], [0, 0.8413447])
    write_test_data(data / "input-missing", chain, [[0.1, 1]], [2.7182818, 1])
    write_test_data(data / "wrong-dtype", chain, [[0, 0], [0, 0]], [1, 1])
    doubles = onnx.numpy_helper.from_array(np.ones(2))
    onnx.save_tensor(doubles, data / "wrong-dtype/test_data_set_0/output_0.pb")
    run = project.pytest("--backend=cpu", "data")
    assert {i["id"].split("/")[-1]: (*i["counts"], i.get("bound")) for i in run.items} == {
        "right": ("pass", None),
        "slightly-off": ("mismatch", None),
        "no-reference": ("pass", "default"),
        "input-missing": ("harness-error", None),
        "wrong-dtype": ("harness-error", None),
    }


def test_the_wheel_runs_in_an_empty_folder_and_says_what_it_left_out(project, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, CHECKOUT]
    subprocess.run(build, check=True, capture_output=True)
    site = scratch / "site"
    shutil.unpack_archive(next(scratch.glob("*.whl")), site, "zip")
    (site / "no_tensorflow.py").write_text("import sys\nsys.modules['tensorflow'] = None\n")
    project.write("cases/__init__.py", "raise ImportError")
    project.write("runners/__init__.py", "raise ImportError")
    run = project.pytest(
        "--backend=cpu",
        "--level=smoke",
        "-v",
        "-pno_tensorflow",
        env={**os.environ, "PYTHONPATH": str(site)},
    )
    assert run.status == 0, run.output[-3000:]
    assert "site/conformance_cases/onnx/normalization/batch_normalization_text.yaml" in run.output
    assert run.output.count("tensorflow cases were left out: the `tensorflow` extra is not") == 1
