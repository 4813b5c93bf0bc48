"""pytest-xdist's workers, also on sockets, with nothing shared."""

import os
import shutil
import subprocess
import sys

import pytest
from user_project import CHECKOUT, Project

from conformance.plugin.reproducers import Reproducers
from conformance.running.results import ResultsWriter
from conformance.runs import read_run

SERVER = """
from execnet.gateway_base import get_execmodel
from execnet.script import socketserver

socketserver.execmodel = model = get_execmodel("main_thread_only")
socketserver.debug = 1
listening = socketserver.bind_and_listen(("127.0.0.1", 0), model)
print(listening.getsockname()[1], flush=True)
socketserver.print_ = lambda *words: None
socketserver.startserver(listening)
"""


@pytest.fixture
def start_worker(tmp_path_factory):
    """With the runner, and with a copy of the shipped cases at a path of its own."""
    servers = []

    def start():
        folder = Project(tmp_path_factory.mktemp("worker")).folder
        site = folder.joinpath(*["site"] * (len(servers) + 1))
        shutil.copytree(CHECKOUT / "cases", site / "conformance_cases")
        path = os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")])
        server = subprocess.Popen(
            [sys.executable, "-c", SERVER],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": path},
            stdout=subprocess.PIPE,
            text=True,
        )
        servers.append(server)
        return f"--tx=socket=127.0.0.1:{int(server.stdout.readline())}//chdir={folder}"

    yield start
    for server in servers:
        server.kill()
        server.communicate()


def reproducers(project):
    (run,) = project.folder.glob("conformance-results/*")
    files = (file for file in run.glob("repro/**/*") if file.is_file())
    return {file.relative_to(run): file.read_bytes() for file in files}


def test_remote_workers_give_the_records_and_reproducers_of_a_local_run(project, start_worker):
    project.write(
        "pytest.ini",
        """
        [pytest]
        conformance_backend = faulty:WrongFromFive
        conformance_known_failures = rules
        conformance_claim = claim.yaml
        """,
    )
    project.write(
        "rules/known.yaml",
        """
        - {op: Relu, versions: 6, reason: Listed.}
        - {op: Relu, outcome: crash, reason: Mended since.}
        """,
    )
    project.write("claim.yaml", "- {op: Relu, versions: 13}")
    options = "--ops=Relu", "--formats=onnx", "--dtypes=float32,float64", "--seed=-4000000000"
    local = project.pytest(*options)
    local_files = reproducers(project)
    assert local_files
    assert {failure["known"] for failure in local.failures} == {True, False}

    (project.folder / "faulty.py").unlink()
    remote = project.pytest(*options, "--dist=load", start_worker(), start_worker(), "-v")
    assert "[gw0]" in remote.output and "[gw1]" in remote.output, remote.output
    assert remote.records[0] | {"started": ""} == local.records[0] | {"started": ""}
    assert {item["id"]: item for item in remote.items} == {item["id"]: item for item in local.items}
    assert reproducers(project) == local_files
    assert (remote.status, remote.records[-1]) == (1, {"type": "end"})
    assert "rules that matched nothing: rules/known.yaml:2\n" in remote.output


def test_the_earliest_items_finding_stands_whichever_worker_is_first(tmp_path):
    def record(name):
        finding = {"message": name, "folder": "group", "files": {name: "eA=="}}
        failure = {"outcome": "error", "message": name, "group": "g", "finding": finding}
        return {"type": "item", "id": name, "ops": [], "counts": {}, "failures": [failure]}

    writer, kept = ResultsWriter(tmp_path, {"backend": "b"}), Reproducers()
    records = {5: record("late"), 2: record("early"), 9: record("last")}
    for position, each in records.items():
        kept.keep(each, position, writer)
        writer.write(each)
    assert kept.replaced
    writer.rewrite(records.values())
    writer.close(complete=True)
    run = read_run(tmp_path)
    assert ["finding" in item["failures"][0] for item in run.items] == [False, True, False]
    assert [file.name for file in (writer.folder / "repro/group").iterdir()] == ["early"]
    assert run.complete
