"""pytest as users run it, and what came of a run."""

import shutil
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
from made_runs import counts_of, records_of

CHECKOUT = Path(__file__).parents[1]
ONE_CELL = ("--ops=Relu", "--opsets=14", "--dtypes=float32")
THREE_SIZES = """
op: Relu
cases:
  - name: sizes
    opsets: [14]
    dtypes: [float32]
    matrix: {shape: [[1], [2], [3]]}
"""


@dataclass
class Finished:
    status: int
    output: str
    records: list

    @property
    def items(self):
        return [record for record in self.records if record["type"] == "item"]

    @property
    def counts(self):
        return counts_of(self.items)

    @property
    def failures(self):
        return [failure for item in self.items for failure in item["failures"]]


class Project:
    """A user's folder, in which pytest runs as a process of its own."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copy(Path(__file__).with_name("faulty.py"), folder)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def start(self, *arguments, **options):
        shutil.rmtree(self.folder / "conformance-results", ignore_errors=True)
        # Findings are looked into only where a test is about that.
        quick = [] if "--fuzz" in str(arguments) else ["--conformance-shrink-time=0"]
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "pytest", *quick, *map(str, arguments)],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )

    def finish(self, process):
        output = process.communicate(timeout=300)[0]
        runs = self.folder.glob("conformance-results/*")
        return Finished(process.returncode, output, [r for run in runs for r in records_of(run)])

    def pytest(self, *arguments, **options):
        return self.finish(self.start(*arguments, **options))


def arguments(project, fault):
    project.write("relu.yaml", THREE_SIZES)
    return "--backend=faulty:Relu", f"--backend-option=fault={fault}", "--samples=3", "relu.yaml"


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
