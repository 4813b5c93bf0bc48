"""ONNX Runtime, on any of its providers or on a vendor's plug-in."""

import copy
import os
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

# Before the import, for those who use this module outside the harness's own process.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime as ort
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NotImplementedStatus

from conformance import Compiled, GraphView, Model, Runner, Stage, Unsupported, view_of

from . import ort_values
from .gaps import declared_gaps
from .script_parts import script_part

Optimization = Literal["disable", "basic", "extended", "all"]

_DECLARED_GAPS = declared_gaps("onnxruntime")
_CPU = "CPUExecutionProvider"
_LEVELS = {
    "disable": ort.GraphOptimizationLevel.ORT_DISABLE_ALL,
    "basic": ort.GraphOptimizationLevel.ORT_ENABLE_BASIC,
    "extended": ort.GraphOptimizationLevel.ORT_ENABLE_EXTENDED,
    "all": ort.GraphOptimizationLevel.ORT_ENABLE_ALL,
}
# Provider options that lower the precision of float32, coarsest first.
_PRECISION_FLAGS = {
    "trt_bf16_enable": "bfloat16",
    "trt_fp16_enable": "float16",
    "migraphx_fp16_enable": "float16",
    "use_tf32": "tf32",
}


class OnnxRuntime(Runner):
    formats = frozenset({"onnx"})
    preload = {"onnx": [__name__, "ml_dtypes"]}
    known_failures = (Path(__file__).parent / "known_failures" / "onnxruntime",)

    def __init__(
        self,
        provider: str | None = None,
        library: Path | None = None,
        device: int = 0,
        optimization: Optimization = "all",
        threads: int = 1,
        **provider_options: str,
    ) -> None:
        ort.set_default_logger_severity(4)
        self._plugged = _plugged_device(library, provider, device) if library else None
        self._provider = self._plugged.ep_name if self._plugged else _built_in(provider or _CPU)
        if device and not library:
            raise ValueError("`device` picks among a library's devices; try `device_id`")
        if provider_options and self._provider == _CPU:
            raise ValueError(f"unknown options for {_CPU}: {', '.join(provider_options)}")
        if self._provider == "CUDAExecutionProvider":
            provider_options.setdefault("use_tf32", "0")  # its own default is 1
        self._provider_options = provider_options
        self._optimization = optimization
        self._threads = threads
        self._options = self._session_options(optimization)
        self.device = self._provider
        if self._plugged:
            self.device += f" ({self._plugged.device.vendor} {self._plugged.device.type.name})"
        on = [key for key, value in provider_options.items() if value.lower() in ("1", "true")]
        self.precision = next((p for flag, p in _PRECISION_FLAGS.items() if flag in on), "float32")
        if self._provider != _CPU:
            self._check_that_the_provider_loads()

    def _check_that_the_provider_loads(self) -> None:
        """One that lacks its device or its drivers is dropped with no more than a warning."""
        import onnx.parser

        text = '<ir_version: 7, opset_import: ["": 13]> probe (float[1] x) => (float[1] x) {}'
        session = self._open(onnx.parser.parse_model(text).SerializeToString(), self._options)
        if self._provider not in session.get_providers():
            raise RuntimeError(f"{self._provider} did not load: is its device or driver missing?")

    def versions(self) -> Mapping[str, str]:
        return {"onnxruntime": ort.__version__}

    def compile(self, model: Model) -> Compiled:
        session = _declining_gaps(self._open, model.data, self._options)
        if self._provider != _CPU:
            used = {part.ep_name for part in session.get_provider_graph_assignment_info()}
            if self._provider not in used:
                raise Unsupported(f"the optimizer left nothing for {self._provider} to run")
        return partial(_declining_gaps, ort_values.infer, session, list(model.output_names))

    def unoptimized(self) -> Runner:
        twin = copy.copy(self)
        twin._options = self._session_options("disable")
        return twin

    def script(self, format: str) -> str | None:
        if self._plugged or self._provider_options:  # those may hold paths or secrets
            return None
        level = f"GraphOptimizationLevel.{_LEVELS[self._optimization].name}"
        provider = repr(self._provider)
        return script_part(
            "onnxruntime", ort_values, level=level, threads=self._threads, provider=provider
        )

    def graph(self, model: Model, stage: Stage) -> GraphView:
        options = self._session_options("disable" if stage == "imported" else self._optimization)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "graph.onnx")
            options.optimized_model_filepath = str(path)
            _declining_gaps(self._open, model.data, options)
            return view_of("onnx", path.read_bytes())

    def _session_options(self, optimization: Optimization) -> Any:
        options = ort.SessionOptions()
        options.log_severity_level = 4
        options.graph_optimization_level = _LEVELS[optimization]
        # A thread pool for each session costs as much as a small model does.
        options.intra_op_num_threads = self._threads
        if self._provider != _CPU:
            options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
            options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        if self._plugged:
            options.add_provider_for_devices([self._plugged], self._provider_options)
        return options

    def _open(self, data: bytes, options: Any) -> Any:
        providers = None if self._plugged else [(self._provider, self._provider_options)]
        return ort.InferenceSession(data, options, providers, enable_fallback=False)


def _built_in(provider: str) -> str:
    available: list[str] = ort.get_available_providers()
    for name in available:
        if name.lower() in (provider.lower(), f"{provider}ExecutionProvider".lower()):
            return name
    raise ValueError(f"there is no provider {provider}; this build has {', '.join(available)}")


def _plugged_device(library: Path, provider: str | None, position: int) -> Any:
    before = len(ort.get_ep_devices())
    try:
        ort.register_execution_provider_library(provider or library.stem, str(library.resolve()))
    except Exception as error:
        raise RuntimeError(f"cannot load the provider library {library}: {error}") from None
    offered = ort.get_ep_devices()[before:]
    devices = [device for device in offered if provider in (None, device.ep_name)]
    if not 0 <= position < len(devices):
        names = ", ".join(f"{each.ep_name} on a {each.device.type.name}" for each in offered)
        wanted = f"device {position} of {provider}" if provider else f"device {position}"
        raise RuntimeError(
            f"{library} has no {wanted} on this machine; it offers {names or 'none'}"
        )
    return devices[position]


def _declining_gaps(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except Exception as error:
        if isinstance(error, NotImplementedStatus) or _DECLARED_GAPS.search(str(error)):
            raise Unsupported(str(error)) from error
        raise
