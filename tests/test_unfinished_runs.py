"""A run that is cut short keeps what it judged, says so, and is never green."""

import resource
import signal

from user_project import eventually

from conformance.running.results import ResultsWriter

CASES = "op: Relu\ncases:\n" + "".join(
    f"  - {{name: s{size}, opsets: 14, dtypes: float32, params: {{shape: [{size}]}}}}\n"
    for size in range(1, 21)
)


def arguments(project, fault):
    project.write("relu.yaml", CASES)
    return "--backend=faulty:Relu", f"--backend-option=fault={fault}", "--samples=1", "relu.yaml"


def assert_cut_short(run, items, cause):
    assert [record["type"] for record in run.records] == ["run", *["item"] * items], run.output
    assert run.status != 0
    assert "this run is incomplete" in run.output
    assert cause in run.output
    assert "Traceback" not in run.output


def test_a_file_that_cannot_grow(project):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))

    run = project.pytest(*arguments(project, "none"), "--junitxml=out.xml", preexec_fn=limit)
    assert 0 < len(run.items) < 20
    assert "pytest cannot write its own files" in run.output
    assert_cut_short(run, len(run.items), "cannot write results to conformance-results: File too")


def test_a_terminated_run(project):
    process = project.start(*arguments(project, "hang"))
    assert eventually((project.folder / "hanging").exists)
    process.send_signal(signal.SIGTERM)
    assert_cut_short(project.finish(process), 1, "1 of 20 items run: it was sent SIGTERM")


def test_stopping_at_the_first_failure(project):
    run = project.pytest(*arguments(project, "value"), "-x")
    assert_cut_short(run, 2, "2 of 20 items run: stopping after 1 failures")


def test_a_lost_worker(project):
    project.write(
        "conftest.py",
        """
        import os

        def pytest_runtest_call(item):
            if item.name.endswith("-s3"):
                os._exit(1)
        """,
    )
    run = project.pytest(*arguments(project, "none"), "-n1", "--max-worker-restart=0")
    assert_cut_short(run, 2, "2 of 20 items run: worker gw0 was lost")


def test_runs_that_start_in_the_same_second_get_a_folder_each(tmp_path):
    writers = [ResultsWriter(tmp_path, {"backend": "cpu"}) for _ in range(50)]
    for writer in writers:
        writer.close(complete=True)
    assert len(list(tmp_path.glob("*/results.jsonl"))) == 50
