"""The examples in the manual run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import onnx.parser
import pytest
from user_project import CHECKOUT

from conformance.accuracy.models import ERROR_MODELS
from conformance.casefile.documents import Case, Document
from conformance.casefile.reading import keys_of
from conformance.plugin.options import OPTIONS
from conformance.sampling.draws import DRAW_NAMES
from conformance.sampling.tensors import TENSOR_KEYS

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
BLOCK = re.compile(r"([^\n]*(?:\n[^\n]+)*)\n\n```(sh|yaml|python)\n(.*?)^```", re.M | re.S)
# .ci/run installs and calls make, and test_new_runner.py follows the guide for vendors.
FOLLOWED = [p for p in PAGES if p.name != "vendors.md" and BLOCK.search(p.read_text("utf-8"))]
NARROWED = "--ops=Neg --formats=onnx --dtypes=float32"
MODEL = '<ir_version: 8, opset_import: ["": 17]> g (float[3] x) => (float[3] y) { y = Exp(x) }'


def shortened(command):
    """A run of the whole corpus takes one op, and ten minutes of fuzzing one second."""
    command = re.sub(r"--fuzz-time=\d+", "--fuzz-time=1", re.sub(r" +(#.*|-n \w+)", "", command))
    words = command.split()
    if words[0] != "pytest" or any(not word.startswith("-") for word in words[1:]):
        return command
    if "--fuzz=" in command:
        return f"{command} --dtypes=float32 --opsets=22"
    return command if "--ops=" in command else f"{command} {NARROWED}"


def commands_of(page, project):
    """Saves each example file as it comes, under the name that the text before it gives."""
    for number, (before, language, text) in enumerate(BLOCK.findall(page.read_text("utf-8"))):
        if language == "sh":
            lines = text.replace("\\\n", " ").splitlines()
            for line in (line for line in lines if not line.startswith(("pip ", "make "))):
                in_example = "In that folder" in before
                yield f"cd example && {line}" if in_example else shortened(line)
            continue
        named = re.search(r"Save [\w ]+ as\s+`([\w.]+)`", before)
        file = named[1] if named else f"block{number}.{'py' if language == 'python' else 'yaml'}"
        project.write(file, text)
        if named:
            continue
        if language == "python":
            yield f"python {file}"
        elif text.startswith("- "):
            yield f"pytest --backend=reference {NARROWED} --known-failures={file}"
        else:
            yield f"pytest --backend=reference --samples=2 {file}"


@pytest.mark.parametrize("page", FOLLOWED, ids=lambda page: page.name)
def test_a_page_can_be_followed_in_an_empty_folder(page, project):
    shutil.copytree(CHECKOUT / "examples/fake_quantize", project.folder / "example")
    onnx.save(onnx.parser.parse_model(MODEL), project.folder / "model.onnx")
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTEST_ADDOPTS": "--conformance-shrink-time=0",
    }
    ran = []
    for command in commands_of(page, project):
        ran.append(command)
        done = subprocess.run(
            command, shell=True, cwd=project.folder, env=environment, capture_output=True, text=True
        )
        found_faults = "openvino" in command and "new failures in" in done.stdout
        assert done.returncode == found_faults, f"{command}\n{done.stdout}{done.stderr}"
    assert ran


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_every_public_name_is_in_the_manual():
    names = [*keys_of(Document), *keys_of(Case), *TENSOR_KEYS, *DRAW_NAMES, *ERROR_MODELS]
    missing = [name for name in names if not re.search(rf"`{name}\b|^{name}:", TEXT, re.MULTILINE)]
    assert [*missing, *(name for name in OPTIONS if f"--{name}" not in TEXT)] == []
    commands = entry_points(group="conformance.commands").names
    assert [name for name in commands if not re.search(rf"(conformance |`){name}\b", TEXT)] == []
