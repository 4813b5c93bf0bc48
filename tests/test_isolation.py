"""Whatever a runner does costs one check, and leaves no process behind."""

import os
import signal
import sys

import pytest
from user_project import THREE_SIZES, alive, arguments, eventually


def none_left(project):
    pids = (project.folder / "pids").read_text().split()
    return eventually(lambda: not any(map(alive, pids)), seconds=5)


@pytest.mark.parametrize(
    ("fault", "outcome", "words", "more"),
    [
        ("segfault", "crash", ["SIGSEGV", "about to fall"], []),
        ("segfault", "crash", ["SIGSEGV", "about to fall"], ["-n2"]),
        ("segfault_later", "crash", ["did not crash alone", "'shape': [1]"], []),
        ("exit", "crash", ["exited with status 0", "about to fall"], []),
        ("hang", "timeout", ["no answer within 2 s"], ["--check-timeout=2"]),
        ("hang", "timeout", ["no answer within 2 s"], ["--check-timeout=2", "-n2"]),
        ("flood_for_ever", "timeout", ["no answer"], ["--check-timeout=2"]),
        ("raises", "error", ["RuntimeError: the device is on fire"], []),
        ("bare_array", "error", ["must return a list"], []),
        ("count", "mismatch", ["got 2, expected 1"], []),
        ("dtype", "mismatch", ["got float64, expected float32"], []),
        ("shape", "mismatch", ["got [1, 2], expected [2]"], []),
    ],
)
def test_a_fault_costs_one_check(project, fault, outcome, words, more):
    run = project.pytest(*arguments(project, fault), *more)
    assert (run.status, run.counts) == (1, {"pass": 2, outcome: 1})
    for word in words:
        assert word in run.failures[0]["message"]
        assert word in run.output
    assert "Traceback" not in run.output
    assert none_left(project)


def test_a_flood_of_output_costs_nothing(project):
    run = project.pytest(*arguments(project, "flood"), "-s")
    assert (run.status, run.counts) == (0, {"pass": 3})
    assert len(run.output) < 5000


@pytest.mark.parametrize("more", [[], ["-n2"]], ids=["alone", "xdist"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_a_stopped_run_leaves_no_process_and_no_end_record(project, stop, more):
    process = project.start(
        *arguments(project, "hang"),
        *more,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    assert eventually((project.folder / "hanging").exists)
    os.killpg(process.pid, stop)
    run = project.finish(process)
    assert run.status != 0
    assert [record["type"] for record in run.records] == ["run"]
    assert none_left(project)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--backend=faulty:NoDevice"], "OSError: no device is attached"),
        (["--backend=faulty:NoDevice", "-n2"], "OSError: no device is attached"),
        (["--backend=faulty:DiesAtStart"], "SIGABRT\nstderr: driver mismatch"),
        (["--backend=nowhere:Relu"], "No module named 'nowhere'"),
        (["--backend=onnxruntme"], "did you mean 'onnxruntime'?"),
        (["--backend=faulty:Relu", "--backend-option=falt=x"], "did you mean 'fault'?"),
        (
            ["--backend=faulty:Relu", "--backend-option=size=big"],
            "size: Input should be a valid int",
        ),
    ],
)
def test_a_runner_that_cannot_start_stops_the_run(project, options, cause):
    run = project.pytest(*options)
    assert (run.status, run.records) == (pytest.ExitCode.USAGE_ERROR, [])
    assert cause in run.output
    assert "Traceback" not in run.output


def test_telemetry_is_off_in_the_runner_whatever_the_environment_says(project):
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0", "CI": ""}
    run = project.pytest(*arguments(project, "none"), env=environment)
    assert run.records[0]["versions"]["telemetry"] == "1true"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux restarts by forking")
@pytest.mark.parametrize(("fault", "outcome"), [("segfault", "crash"), ("hang", "timeout")])
def test_restarts_import_the_runtime_only_once(project, fault, outcome):
    note = "import os\nprint(os.getpid(), file=open('imports', 'a'), flush=True)"
    project.write("site/slow_runtime.py", note)
    project.write("relu.yaml", THREE_SIZES)
    run = project.pytest(
        *("--backend=faulty:SlowToImport", f"--backend-option=fault={fault}", "--samples=9"),
        *("--check-timeout=1", "--seed=2", "relu.yaml"),
        env={**os.environ, "PYTHONPATH": str(project.folder / "site")},
    )
    assert run.counts[outcome] >= 2
    assert run.counts["pass"] >= 4
    assert fault == "hang" or all(
        "SIGSEGV" in f["message"] for f in run.failures if f["outcome"] == "crash"
    )
    importers = (project.folder / "imports").read_text()
    assert len(importers.split()) == 2  # the first child, and the template
    with (project.folder / "pids").open("a") as pids:
        pids.write(importers)
    assert none_left(project)


def test_a_crash_in_releasing_a_model_is_charged_to_that_model(project):
    run = project.pytest("--backend=faulty:CrashesOnRelease", *arguments(project, "none")[1:])
    assert [(f["outcome"], f["params"]["shape"]) for f in run.failures] == [("crash", [2])]


def test_a_model_that_cannot_be_written_is_not_the_backends_fault(project):
    runner = """
    import resource

    from conformance import Runner

    class FromFile(Runner):
        def compile(self, model):
            resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))
            model.path
    """
    project.write("mine.py", runner)
    run = project.pytest("--backend=mine:FromFile", "--ops=Neg", "--level=smoke", "--formats=onnx")
    assert (run.status, run.counts) == (1, {"harness-error": 1})


def test_a_slow_backend_gets_the_same_checks_while_the_next_are_built(project):
    runner = """
    import time

    from faulty import KeepsItsSize

    class Slow(KeepsItsSize):
        def compile(self, model):
            time.sleep(0.01)
            return super().compile(model)
    """
    project.write("mine.py", runner)
    chosen = ("--ops=Relu", "--formats=onnx", "--dtypes=float32", "--opsets=13,14")
    quick, slow = (
        project.pytest(f"--backend={b}", *chosen) for b in ("faulty:KeepsItsSize", "mine:Slow")
    )
    assert [item["counts"] for item in slow.items] == [item["counts"] for item in quick.items]
    assert [f["params"] for f in slow.failures] == [f["params"] for f in quick.failures] != []


def test_a_sticky_error_is_charged_to_no_later_check(project):
    runner = """
    import numpy as np

    from conformance import Runner

    class Sticky(Runner):
        broken = False

        def compile(self, model):
            def run(inputs):
                self.broken |= inputs["X"].size == 2
                if self.broken:
                    raise RuntimeError("an illegal memory access was encountered")
                return [np.maximum(inputs["X"], 0)]

            return run
    """
    project.write("mine.py", runner)
    pins = "{operands: fed, profile: ordinary, shape: [[1], [2], [3], [4]]}"
    project.write(
        "r.yaml", f"op: Relu\ncases: [{{name: a, dtypes: f32, opsets: [13, 14], matrix: {pins}}}]"
    )
    run = project.pytest("--backend=mine:Sticky", "--samples=4", "r.yaml")
    assert run.counts == {"pass": 6, "error": 2}
    assert [failure["params"]["shape"] for failure in run.failures] == [[2], [2]]
