"""The peer: ONNX's own node cases on `onnxruntime.backend`, as a pytest module."""

import os
import warnings

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx.backend.test
import onnxruntime.backend

with warnings.catch_warnings(action="ignore"):
    _suite = onnx.backend.test.BackendTest(onnxruntime.backend, __name__)

# Only the node cases: the others download models.
OnnxBackendNodeModelTest = _suite.test_cases["OnnxBackendNodeModelTest"]
for _name in [name for name in vars(OnnxBackendNodeModelTest) if name.endswith("_cuda")]:
    delattr(OnnxBackendNodeModelTest, _name)
