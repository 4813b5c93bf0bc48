"""A runtime that lives in another interpreter is judged like any other."""

import sys

import ml_dtypes
import numpy as np
import pytest
from conformance_runners.other_python import OtherPython
from user_project import THREE_SIZES

from conformance import Unsupported

RUNTIME = """
import os, signal
import numpy as np

class Runtime:
    def __init__(self, fault=""):
        self.fault = fault

    def echo(self, *values):
        print("a log line")
        return values

    def relu(self, x):
        if x.size == 2 and self.fault == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if x.size == 2 and self.fault == "error":
            raise OSError("on fire")
        return [np.maximum(x, 0).repeat(1 + (x.size == 2))]
"""
RUNNER = """
import sys
from pathlib import Path
from conformance import Runner
from conformance_runners.other_python import OtherPython

class Mine(Runner):
    def __init__(self, fault):
        self.runtime = OtherPython(sys.executable, Path("runtime.py"), "Runtime", fault)

    def compile(self, model):
        return lambda inputs: self.runtime.call("relu", *inputs.values())
"""


@pytest.fixture
def runtime(project):
    return OtherPython(sys.executable, project.write("runtime.py", RUNTIME), "Runtime")


def test_arrays_come_back_as_they_went(runtime):
    arrays = [
        np.arange(6, dtype=np.float16).reshape(2, 3).T,
        np.array(True),
        np.zeros((0, 3), np.uint64),
        np.array([["é", b"\xff"]], object),
        np.zeros((0, 3), object),
    ]
    for sent, returned in zip(arrays, runtime.call("echo", *arrays), strict=True):
        np.testing.assert_array_equal(returned, sent, strict=True)


def test_a_type_that_numpy_lacks_is_unsupported(runtime):
    with pytest.raises(Unsupported, match="bfloat16"):
        runtime.call("echo", [np.ones(2, ml_dtypes.bfloat16)])
    assert runtime.call("echo", 1) == (1,)


def test_missing_bindings_are_named(project):
    with pytest.raises(RuntimeError, match="No module named 'absent'"):
        OtherPython(sys.executable, project.write("runtime.py", "import absent"), "Runtime")


@pytest.mark.parametrize(
    ("fault", "words"), [("crash", "SIGSEGV"), ("error", "OSError: on fire"), ("mismatch", "[4]")]
)
def test_a_fault_costs_one_check(project, fault, words):
    project.write("runtime.py", RUNTIME)
    project.write("mine.py", RUNNER)
    path = project.write("relu.yaml", THREE_SIZES)
    run = project.pytest(
        "--backend=mine:Mine", f"--backend-option=fault={fault}", "--samples=3", path
    )
    assert run.counts == {"pass": 2, fault: 1}, run.output
    assert words in run.failures[0]["message"]
