"""Implementations of onnx.backend run unchanged."""

import subprocess
import sys
import unittest

import numpy as np
import onnx.parser
import pytest
from conformance_runners.onnx_backend import OnnxBackend
from onnx.backend.base import Backend
from onnx.backend.test.runner import BackendIsNotSupposedToImplementIt

from conformance import Model, Unsupported, UsageError

PROTO = onnx.parser.parse_model(
    '<ir_version: 7, opset_import: ["": 14]> g (float x, float y) => (float z) {z = Sub(x, y)}'
)
MODEL = Model("onnx", PROTO.SerializeToString(), {}, ("z",))
INPUTS = {"x": np.array(5, np.float32), "y": np.array(3, np.float32)}
FAULTY = """
import numpy as np

def prepare(model, device):
    if model.graph.node[-1].op_type != "Neg" or len(model.graph.node) > 1:
        raise NotImplementedError("only Neg")
    return Forgets()

class Forgets:
    def run(self, inputs):
        if not inputs:
            raise NotImplementedError("constants")
        return (np.abs(inputs[0]),)
"""


class Subtracts(Backend):
    @classmethod
    def supports_device(cls, device):
        return device in ("CPU", "NPU")

    @classmethod
    def is_compatible(cls, model, device="CPU"):
        return device == "CPU"

    @classmethod
    def prepare(cls, model, device="CPU"):
        return cls()

    def run(self, inputs):
        return (inputs[0] - inputs[1],)


class Informal:
    """No base class, methods of an instance, no device to ask about, outputs by name."""

    def is_compatible(self, model):
        return True

    def prepare(self, model, device):
        return self

    def run(self, inputs):
        return {"other": None, "z": inputs[0] - inputs[1]}


@pytest.fixture(autouse=True)
def _own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def outputs(name, **options):
    return OnnxBackend(f"{__name__}:{name}", **options).compile(MODEL)(INPUTS)


def raising(error):
    def function(*_):
        raise error

    return function


@pytest.mark.parametrize("name", ["Subtracts", "Informal"])
def test_a_class_gets_its_inputs_in_order(name):
    assert outputs(name) == [2]


@pytest.mark.parametrize("step", ["prepare", "run"])
@pytest.mark.parametrize(
    "kind",
    [
        NotImplementedError,
        unittest.SkipTest,
        BackendIsNotSupposedToImplementIt,
        pytest.skip.Exception,
    ],
)
def test_declining_is_unsupported(monkeypatch, step, kind):
    monkeypatch.setattr(Subtracts, step, raising(kind("no Sub here")))
    with pytest.raises(BaseException, match="no Sub here") as raised:
        outputs("Subtracts")
    assert raised.type is Unsupported


def test_any_other_exception_is_an_error_unless_the_option_names_it(monkeypatch):
    monkeypatch.setattr(Subtracts, "run", raising(RuntimeError("no kernel")))
    with pytest.raises(RuntimeError):
        outputs("Subtracts", unsupported="no memory")
    with pytest.raises(Unsupported):
        outputs("Subtracts", unsupported="no k.rnel")


def test_the_device_is_asked_about():
    with pytest.raises(Unsupported, match="is_compatible"):
        outputs("Subtracts", device="NPU")
    with pytest.raises(UsageError, match="does not support the device CUDA"):
        outputs("Subtracts", device="CUDA")


@pytest.mark.parametrize(("step", "result"), [("prepare", None), ("run", np.ones((1, 2)))])
def test_a_wrong_return_type_is_named(monkeypatch, step, result):
    monkeypatch.setattr(Subtracts, step, lambda *_: result)
    with pytest.raises(UsageError, match=f"`{step}` of .* must return"):
        outputs("Subtracts")


def test_a_module_with_no_prepare_offers_its_classes():
    with pytest.raises(UsageError, match=f"or module={__name__}:Subtracts$"):
        OnnxBackend(__name__)


def test_onnxruntimes_backend_passes_and_declines(project):
    run = project.pytest(
        *("--backend=onnx-backend", "--backend-option", "module=onnxruntime.backend"),
        *("--ops=Neg", "--opsets=13", "--dtypes=float32,bfloat16", "--samples=3"),
    )
    counts = {item["dtype"]: list(item["counts"]) for item in run.items}
    assert (run.status, counts) == (0, {"float32": ["pass"], "bfloat16": ["unsupported"]})
    assert "onnxruntime" in run.records[0]["versions"]


def test_a_faulty_backend_is_caught_and_its_reproducer_fails(project):
    project.write("forgets.py", FAULTY)
    run = project.pytest(
        *("--backend=onnx-backend", "--backend-option=module=forgets", "--ops=Neg,Abs"),
        *("--opsets=13", "--dtypes=float32", "--samples=4"),
    )
    assert run.status == 1
    assert run.counts["mismatch"] and run.counts["unsupported"]
    assert {item["ops"][0] for item in run.items if item["failures"]} == {"Neg"}
    script = next(project.folder.glob("conformance-results/*/repro/*/*.py"))
    code = f"import runpy; runpy.run_path({str(script)!r})"
    again = subprocess.run([sys.executable, "-c", code], cwd=project.folder, capture_output=True)
    assert b"wrong values" in again.stderr
