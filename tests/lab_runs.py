"""Real runs for the tests of the dashboard, and other nights made from them."""

import shutil
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest
from conformance_reports.site.backends import read_backends
from conformance_reports.site.command import report
from made_runs import records_of, text_of
from user_project import Project

from conformance import find_runs

SELECTION = ["--ops=Abs,Neg,Relu,Sigmoid", "--formats=onnx", "--opsets=13", "--samples=2"]
NIGHTLY = ["--backend=nightly:Nightly", "--dtypes=float32", "-k", "sweep"]
RELU = "onnx/Relu/opset13/float32/sweep"


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("a lab é"))
    shutil.copy(Path(__file__).with_name("nightly.py"), project.folder)
    return project


@pytest.fixture(scope="session")
def lab_runs(lab):
    """Three real backends, and two nights of one that breaks."""

    def run(name, *arguments):
        lab.pytest(*SELECTION, *arguments, f"--results=runs/{name}")
        (folder,) = find_runs(lab.folder / "runs" / name)
        return folder

    lab.write("claim.yaml", "- {op: [Relu, Abs], dtypes: [float32, bfloat16]}")
    made = {
        "onnxruntime": run("a", "--backend=onnxruntime", "--claim=claim.yaml"),
        "openvino": run("b", "--backend=openvino", "--dtypes=float32", "--precision=float16"),
        "reference": run("c", "--backend=reference", *NIGHTLY[1:]),
    }
    for release in "12":
        lab.write("release", release)
        made[release] = run(release, *NIGHTLY)
    return made


def another_night(run, folder, day, edit=list, end=True, **header):
    """A copy of `run` that started on this day, with the items that `edit` makes of its own."""
    first, *items, _ = records_of(run)
    items = list(edit(items))
    started = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=day)
    first |= {"started": started.isoformat(), **({"planned": len(items)} if end else {}), **header}
    shutil.copytree(run, folder)
    records = [first, *items, *([{"type": "end"}] if end else [])]
    (folder / "results.jsonl").write_bytes(text_of(*records))
    return folder


@pytest.fixture
def night(lab_runs, tmp_path):
    """Adds a changed copy of a run to tmp_path/runs."""
    numbers = count()
    return lambda name, *rest, **header: another_night(
        lab_runs[name], tmp_path / "runs" / f"run{next(numbers)}", *rest, **header
    )


def built(folder):
    report(folder / "runs", folder / "site")
    return folder / "site"


def backend_in(folder):
    (backend,), unreadable = read_backends(folder / "runs")
    assert not unreadable
    return backend


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())
