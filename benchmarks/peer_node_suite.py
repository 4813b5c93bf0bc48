"""The peer: ONNX's own node cases on `onnxruntime.backend`, as a pytest module."""

import os
import warnings
from functools import partial

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx.backend.test
import onnxruntime.backend

if threads := os.environ.get("PEER_THREADS"):
    onnxruntime.backend.prepare = partial(
        onnxruntime.backend.prepare, intra_op_num_threads=int(threads)
    )

with warnings.catch_warnings(action="ignore"):
    _suite = onnx.backend.test.BackendTest(onnxruntime.backend, __name__)

# Only the node cases: the others download models.
OnnxBackendNodeModelTest = _suite.test_cases["OnnxBackendNodeModelTest"]
for _name in [name for name in vars(OnnxBackendNodeModelTest) if name.endswith("_cuda")]:
    delattr(OnnxBackendNodeModelTest, _name)
