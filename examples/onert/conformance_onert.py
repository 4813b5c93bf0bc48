"""The TensorFlow cases on Samsung ONE's onert. `python` names an interpreter that has it."""

import re
from pathlib import Path

from conformance_runners.other_python import OtherPython
from conformance_runners.tflite import TfliteRunner

from conformance import Model, Unsupported

GAPS = re.compile(r"unsupported|not supported|\bNYI\b|not (yet )?implemented", re.IGNORECASE)
# `set_input` would silently convert any other.
CARRIED = {"bool", "float32", "int8", "int16", "int32", "int64", "uint8"}


class Onert(TfliteRunner):
    static_shapes = True

    def __init__(self, python: str, backends: str = "cpu"):
        self.device = backends
        self.runtime = OtherPython(python, Path(__file__).with_name("onert_runtime.py"), "Runtime")

    def versions(self):
        return {"onert": self.runtime.call("version"), **super().versions()}

    def load(self, model: Model):
        if others := {type.dtype for type in model.inputs.values()} - CARRIED:
            raise Unsupported(f"onert's Python API does not take {min(others)}")
        self.call("load", str(model.path), self.device)
        return lambda inputs: self.call("run", *inputs.values())

    def call(self, *request):
        try:
            return self.runtime.call(*request)
        except RuntimeError as error:
            if GAPS.search(str(error)):
                raise Unsupported(str(error)) from error
            raise
