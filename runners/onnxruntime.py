"""ONNX Runtime's CPU provider."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# Before the import, for those who use this module outside the harness's own process.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime as ort
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NotImplementedStatus

from conformance import Compiled, Model, Runner, Unsupported

from . import ort_values

_FOLDER = Path(__file__).parent
_DECLARED_GAPS = re.compile(
    "|".join(
        line
        for line in (_FOLDER / "onnxruntime_gaps.txt").read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    )
)


class OnnxRuntime(Runner):
    formats = frozenset({"onnx"})
    known_failures = (_FOLDER / "known_failures" / "onnxruntime",)

    def __init__(self, threads: int = 1) -> None:
        ort.set_default_logger_severity(4)
        self._options = ort.SessionOptions()
        self._options.log_severity_level = 4
        # A thread pool for each session costs as much as a small model does.
        self._options.intra_op_num_threads = threads

    def versions(self) -> Mapping[str, str]:
        return {"onnxruntime": ort.__version__}

    def compile(self, model: Model) -> Compiled:
        with _gaps_as_unsupported():
            session = ort.InferenceSession(
                model.data, self._options, ["CPUExecutionProvider"], enable_fallback=False
            )

        def run(inputs: dict[str, Any]) -> list[Any]:
            with _gaps_as_unsupported():
                return ort_values.run(session, list(model.output_names), inputs)

        return run


@contextmanager
def _gaps_as_unsupported() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if isinstance(error, NotImplementedStatus) or _DECLARED_GAPS.search(str(error)):
            raise Unsupported(str(error)) from error
        raise
