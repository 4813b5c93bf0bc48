"""The nightly workflow's own commands, over three nights."""

import shutil
import tarfile

import pytest
from workflow import WORKFLOW, Night

from conformance import read_run

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("bash", "jq"))), reason="the workflow needs bash and jq"
)
CASES = "op: Relu\ncases: [{name: ours, dtypes: [float32]}]"
SMALL = {
    "LEVEL": "standard",
    "FUZZ_SECONDS": "1",
    "NIGHTS_KEPT": "2",
    "PYTEST_XDIST_AUTO_NUM_WORKERS": "0",
}
RUNNER = """
import os
from conformance import Runner, reference_outputs

class Mine(Runner):
    formats = {"onnx"}

    def compile(self, model):
        assert "BROKEN" not in os.environ
        return lambda inputs: reference_outputs(model, inputs)
"""


BACKEND = {
    "backend.name": "mine",
    "backend.options": "--backend=mine:Mine --shrink-time=0 ours.yaml",
}


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    store = tmp_path_factory.mktemp("store")

    def begin(number):
        return Night(store, number, dict(SMALL), {"mine.py": RUNNER, "ours.yaml": CASES})

    # A sound sweep; only fuzzing finds a fault.
    first = begin(9)
    for index, shard in enumerate(("1/2", "2/2")):
        first.job("sweep", index, shard=shard, **BACKEND)
    first.environment["BROKEN"] = "1"
    first.job("fuzz", **BACKEND)
    first.job("report")
    # The sweep fails too, and the machine of its second shard is lost.
    second = begin(10)
    second.environment["BROKEN"] = "1"
    second.job("sweep", shard="1/2", **BACKEND)
    second.job("fuzz", **BACKEND)
    second.job("report")
    # No job gets as far as pytest.
    third = begin(11)
    third.context |= {"needs.sweep.result": "failure", "needs.fuzz.result": "failure"}
    third.job("report")
    return first, second, third


def published(night, name):
    assert night.context["needs.report.result"] == "success", night.log
    return (night.artifacts / "github-pages" / name).read_text(encoding="utf-8")


def test_the_first_night_has_nothing_to_compare_with(nights):
    night = nights[0]
    assert "no complete night to compare with" in night.summary.read_text()
    assert "mine:Mine: 4 of 4 cells pass" in published(night, "mine.svg")
    assert "mine:Mine" in published(night, "index.html")
    assert not night.job("verdict")
    night.context["needs.fuzz.result"] = "success"
    assert night.job("verdict", 1), night.log


def test_failures_and_a_lost_shard_are_published_and_not_green(nights):
    night = nights[1]
    assert "part 2/2 is missing" in night.log
    for text in (night.log, night.summary.read_text()):
        assert "newly failing" in text and "not run" in text and "incomplete" in text
    for name in ("index.html", "mine.svg", "mine.csv"):
        assert "incomplete" in published(night, name)
    night.context |= {"needs.sweep.result": "success", "needs.fuzz.result": "success"}
    assert not night.job("verdict")
    assert "MERGE: failure\nCOMPARE: failure" in night.log


def test_fuzzing_replays_the_findings_of_earlier_nights(nights):
    first, second = (read_run(night.artifacts / "part-fuzz-0") for night in nights[:2])
    found = {folder.name for folder in first.folder.glob("repro/*")}
    assert found and found <= {item["case"] for item in second.items}


def test_a_backend_that_left_nothing_is_not_shown_as_it_was(nights):
    assert "mine:Mine: incomplete" in published(nights[2], "mine.svg")
    assert "incomplete: it ended before its first item" in published(nights[2], "index.html")
    assert not nights[2].job("verdict")


def test_history_is_kept_and_bounded(nights):
    with tarfile.open(nights[2].artifacts / "nightly-history/history.tar.gz") as archive:
        runs = [name.split("/")[1:3] for name in archive.getnames() if name.endswith(".jsonl")]
    assert sorted(runs) == [["10", "fuzz"], ["10", "sweep"], ["11", "unmerged"]]


def test_no_expression_is_in_a_command_and_only_publishing_may_write():
    jobs = WORKFLOW["jobs"]
    assert not any("${{" in step.get("run", "") for job in jobs.values() for step in job["steps"])
    assert WORKFLOW["permissions"] == {}
    writers = [name for name, job in jobs.items() if "write" in job.get("permissions", {}).values()]
    assert writers == ["publish"]
    assert all(jobs[name]["if"].startswith("${{ !cancelled()") for name in ("report", "publish"))
