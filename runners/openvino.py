"""OpenVINO, on any of its devices or on a vendor's plug-in."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

# Before the import, which sends telemetry unless this is set.
os.environ["CI"] = "true"

import openvino as ov

from conformance import Compiled, GraphView, Model, Runner, Stage, Unsupported

from . import ov_graphs, ov_values
from .gaps import declared_gaps
from .script_parts import script_part

_DECLARED_GAPS = declared_gaps("openvino")
_SOURCE_LINE = re.compile(r"(Exception from|Check 'false' failed at) \S+\n")
_FAILURES = (
    RuntimeError,
    ov.frontend.GeneralFailure,
    ov.frontend.NotImplementedFailure,
    ov.frontend.OpConversionFailure,
    ov.frontend.OpValidationFailure,
)
_HINT = "INFERENCE_PRECISION_HINT"
_PRECISIONS = {"f32": "float32", "f16": "float16", "bf16": "bfloat16"}  # finest first
_VIRTUAL_DEVICES = ("AUTO", "BATCH", "HETERO", "MULTI")


class OpenVino(Runner):
    formats = frozenset({"onnx", "tensorflow"})
    known_failures = (Path(__file__).parent / "known_failures" / "openvino",)
    preload = dict.fromkeys(formats, ("openvino", "ml_dtypes"))

    def __init__(
        self,
        device: str = "CPU",
        precision: Literal["f32", "f16", "bf16", "float32", "float16", "bfloat16"] = "f32",
        plugin: Path | None = None,
        **properties: str,
    ) -> None:
        self._core = ov.Core()
        self._importers = ov.frontend.FrontEndManager()
        self._target = device
        self._is_customized = bool(plugin or properties)  # those may hold paths or secrets
        # Of HETERO:GPU,CPU and the like, the first is under test.
        self._tested = re.split(r"[,(]", device.rpartition(":")[2])[0]
        if plugin:
            name = self._tested.partition(".")[0]
            if name in ("CPU", "GPU", "NPU", *_VIRTUAL_DEVICES):
                # Under a built-in name, the built-in library might be the one that runs.
                raise ValueError(f"a plugin needs a `device` of its own, such as MY{name}")
            self._core.register_plugin(str(plugin.resolve()), name)
        asked = {long: short for short, long in _PRECISIONS.items()}.get(precision, precision)
        try:
            self._config = self._settings(asked) | properties
            self.device, effective = self._probe()
        except RuntimeError as error:
            raise RuntimeError(f"cannot use the device {device}: {_message(error)}") from None
        effective = effective or asked
        order = list(_PRECISIONS)
        if effective not in order[: order.index(asked) + 1]:
            raise RuntimeError(f"{device} computes in {effective}, not in {asked}: set `precision`")
        self.precision = _PRECISIONS[effective]

    def _settings(self, precision: str) -> dict[str, str]:
        # Outside the accuracy mode, activations beside quantized weights are cut to 8 bits.
        settings = {_HINT: precision, "EXECUTION_MODE_HINT": "ACCURACY"}
        if self._tested not in _VIRTUAL_DEVICES:
            known = self._core.get_property(self._tested, "SUPPORTED_PROPERTIES")
            settings = {key: value for key, value in settings.items() if key in known}
        if self._target.startswith("AUTO"):
            settings |= {"ENABLE_STARTUP_FALLBACK": "NO", "ENABLE_RUNTIME_FALLBACK": "NO"}
        return settings

    def _probe(self) -> tuple[str, str | None]:
        """The device that runs a small model, and its precision if it tells."""
        x = ov.opset13.parameter([2, 2], ov.Type.f32)
        network = ov.Model([ov.opset13.matmul(x, x, False, False)], [x])
        compiled = self._core.compile_model(network, self._target, self._config)
        name = self._tested
        if name in _VIRTUAL_DEVICES:
            name = compiled.get_property("EXECUTION_DEVICES")[0]
        if name != self._target:
            # A virtual device does not pass questions on.
            known = self._core.get_property(name, "SUPPORTED_PROPERTIES")
            config = {key: value for key, value in self._config.items() if key in known}
            compiled = self._core.compile_model(network, name, config)
        tells = _HINT in compiled.get_property("SUPPORTED_PROPERTIES")
        return (
            f"{self._target} ({self._core.get_property(name, 'FULL_DEVICE_NAME').strip()})",
            compiled.get_property(_HINT).to_string() if tells else None,
        )

    def versions(self) -> Mapping[str, str]:
        return {"openvino": ov.__version__.partition("-")[0]}

    def compile(self, model: Model) -> Compiled:
        with _gaps_as_unsupported():
            network = self._read(model)
            if ov.Type.string in [port.element_type for port in network.inputs + network.outputs]:
                # Some kernels free a string twice. That shows only once the compiled model is
                # released, which must not be left to the next check.
                return lambda inputs: self._load(self._read(model), model)(inputs)
        return self._load(network, model)

    def _load(self, network: Any, model: Model) -> Compiled:
        names = _input_names(network, model)
        with _gaps_as_unsupported():
            compiled = self._compile(network)

        def run(inputs: dict[str, Any]) -> list[Any]:
            with _gaps_as_unsupported():
                request = compiled.create_infer_request()
                for position, name in enumerate(names):
                    request.set_input_tensor(position, ov_values.to_tensor(inputs[name]))
                # On one thread, or one core, `infer` swallows errors.
                request.start_async()
                request.wait()
                return [ov_values.from_tensor(tensor) for tensor in request.output_tensors]

        return run

    def script(self, format: str) -> str | None:
        if self._is_customized:
            return None
        return script_part("openvino", ov_values, device=repr(self._target), config=self._config)

    def graph(self, model: Model, stage: Stage) -> GraphView:
        with _gaps_as_unsupported():
            network = self._read(model)
            names = _input_names(network, model)
            if stage == "imported":
                return ov_graphs.imported_view(network, names)
            return ov_graphs.executed_view(self._compile(network).get_runtime_model(), names)

    def _read(self, model: Model) -> Any:
        for value in model.inputs.values():
            # The importers would take these for plain tensors.
            if "(" in value.dtype or value.dtype.startswith(("complex", "qint", "quint")):
                raise Unsupported(f"OpenVINO's API cannot carry a {value.dtype}")
        if model.format == "onnx":
            return self._core.read_model(model.data)
        # A GraphDef does not name its outputs, and `read_model` would guess them.
        importer = self._importers.load_by_framework("tf")
        graph = importer.load(str(model.path))
        outputs = [name if ":" in name else f"{name}:0" for name in model.output_names]
        graph.override_all_outputs([graph.get_place_by_tensor_name(name) for name in outputs])
        return importer.convert(graph)

    def _compile(self, network: Any) -> Any:
        compiled = self._core.compile_model(network, self._target, self._config)
        virtual = self._target.startswith(_VIRTUAL_DEVICES)
        if virtual and self._tested != "CPU":
            used = compiled.get_property("EXECUTION_DEVICES")
            if any(name.strip("()") == "CPU" for name in used):
                raise Unsupported(f"{self._target} falls back to the CPU for this model")
        return compiled


def _input_names(network: Any, model: Model) -> list[str]:
    """The model's name for each of the network's inputs, which may be pruned, moved or renamed."""
    found = [
        next((name for name in model.inputs if port.get_names() & {name, f"{name}:0"}), None)
        for port in network.inputs
    ]
    others = [name for name in model.inputs if name not in found]
    if found.count(None) not in (0, len(others)):
        raise RuntimeError(f"the imported model has other inputs: {network.inputs}")
    return [name or others.pop(0) for name in found]


def _message(error: Exception) -> str:
    return _SOURCE_LINE.sub("", str(error)).strip()


@contextmanager
def _gaps_as_unsupported() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        kind = Unsupported if _DECLARED_GAPS.search(str(error)) else RuntimeError
        raise kind(_message(error)) from None
