"""`conformance new-runner`, and the guide that starts with it."""

import os
import re
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from user_project import CHECKOUT

from conformance import Runner, find_runs, read_run
from conformance.cli import main

GUIDE = CHECKOUT / "docs" / "vendors.md"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["acme", "Acme-NPU.v2", "3d", "class", "model", "numpy", "a_b"])
def test_any_package_name_gives_a_runner_under_that_name(name, capsys):
    assert main(["new-runner", name]) == 0
    assert f"pip install --editable ./{name}\n" in capsys.readouterr().out
    settings = tomllib.loads(Path(name, "pyproject.toml").read_text())
    module, class_name = settings["project"]["entry-points"]["conformance.runners"][name].split(":")
    assert settings["tool"]["setuptools"]["py-modules"] == [module] != [name]
    runner = runpy.run_path(f"{name}/{module}.py")[class_name]()
    assert isinstance(runner, Runner)


@pytest.mark.parametrize(
    "name", ["", "../up", "a b", "naïve", 'a"b', "a\n", "_a", "a:B", "a" * 61, "CPU", "runners"]
)
def test_another_name_is_refused(name, capsys):
    assert main(["new-runner", name]) == 2
    assert "name" in capsys.readouterr().err
    assert list(Path().iterdir()) == []


def test_nothing_is_overwritten(capsys):
    Path("my folder").mkdir()
    assert main(["new-runner", "acme", "--out", "my folder"]) == 0
    assert "'./my folder'" in capsys.readouterr().out
    edited = Path("my folder/conformance_acme.py")
    edited.write_text("mine")
    for out in ("my folder", edited, edited / "below"):
        assert main(["new-runner", "acme", "--out", str(out)]) == 2
    assert edited.read_text() == "mine"


def test_the_guide_leads_from_a_new_package_to_a_dashboard(tmp_path):
    # pip installs into a folder of this test's, and downloads nothing.
    packages = tmp_path / "packages"
    packages.mkdir()
    (packages / "sitecustomize.py").write_text(f"import site; site.addsitedir({str(packages)!r})")
    environment = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": os.pathsep.join([str(packages), os.environ.get("PYTHONPATH", str(packages))]),
        "PIP_TARGET": str(packages),
        **dict.fromkeys(["PIP_NO_DEPS", "PIP_NO_INDEX"], "1"),
        "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one the wrong way round
    }
    files = {"python": "acme/conformance_acme.py", "yaml": "claim.yaml"}
    guide, output = GUIDE.read_text(encoding="utf-8"), ""
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```", guide, re.MULTILINE | re.DOTALL):
        if language in files:
            Path(files[language]).write_text(text)
        elif language == "sh":
            step = subprocess.run(
                ["sh", "-ec", text], env=environment, capture_output=True, encoding="utf-8"
            )
            assert step.returncode == 0, step.stdout + step.stderr
            output += step.stdout

    starter, first, last = (
        read_run(*find_runs(Path(folder))) for folder in ("conformance-results", "first", "runs")
    )
    assert any("pass" in item["counts"] for item in starter.items)
    assert output.count("a NumPy stand-in runs a few ops, and acme runs none") == 1
    assert {failure["known"] for item in first.items for failure in item["failures"]} == {False}
    assert {failure["known"] for item in last.items for failure in item["failures"]} == {True}
    assert "acme" in Path("site/index.html").read_text(encoding="utf-8")
