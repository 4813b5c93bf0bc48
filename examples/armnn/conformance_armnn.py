"""The TensorFlow cases on Arm NN, from Debian's packages.

apt-get install python3-pyarmnn libarmnn-cpuref-backend22 libarmnntfliteparser22
"""

import re
from pathlib import Path

from conformance_runners.other_python import OtherPython
from conformance_runners.tflite import TfliteRunner

from conformance import Model, Unsupported

GAPS = re.compile(
    r"[Uu]nsupported|not supported|only supports|MaxNumOfTensorDimensions"
    r"|Operator code . is out of range"  # an op that is newer than the parser
)


class ArmNn(TfliteRunner):
    static_shapes = True

    def __init__(self, device: str = "CpuRef", python: str = "/usr/bin/python3"):
        self.device = device
        file = Path(__file__).with_name("armnn_runtime.py")
        self.runtime = OtherPython(python, file, "Runtime", device)

    def versions(self):
        return {"armnn": self.runtime.call("version"), **super().versions()}

    def load(self, model: Model):
        try:
            self.runtime.call("load", str(model.path))
        except RuntimeError as error:
            if GAPS.search(str(error)):
                raise Unsupported(str(error)) from error
            raise
        return lambda inputs: self.runtime.call("run", *inputs.values())
