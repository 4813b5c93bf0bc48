"""Any implementation of `onnx.backend`, called as ONNX's own test runner calls it."""

import inspect
import pkgutil
import re
import sys
from annotationlib import Format
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
from onnx.backend.base import Backend

from conformance import Compiled, Model, Runner, Unsupported, UsageError

from .gaps import declared_gaps
from .script_parts import script_part

# By name, so that none is imported. BackendIsNotSupposedToImplementIt is a SkipTest, Skipped is
# pytest's, and NotImplemented is the status of ONNX Runtime and of what is built on it.
_DECLINING = {"NotImplementedError", "SkipTest", "Skipped", "NotImplemented"}
# The types that ONNX Runtime cannot carry as NumPy arrays.
_ORT_BRIDGE_GAPS = re.compile("No corresponding Numpy type|can't be converted to MLDataType")


class OnnxBackend(Runner):
    preload = {"onnx": ["onnx"]}
    device: str

    def __init__(self, module: str, device: str = "CPU", unsupported: str = "") -> None:
        sys.path.insert(0, str(Path.cwd()))
        self._name, self.device, self.aliases = module, device, [module]
        self._package = re.split("[.:]", module)[0]
        self._backend = _implementation(module)
        self._gaps = [re.compile(unsupported)] if unsupported else []
        if self._package == "onnxruntime":
            self._gaps += [declared_gaps("onnxruntime"), _ORT_BRIDGE_GAPS]
        if hasattr(self._backend, "supports_device") and not self._backend.supports_device(device):
            raise UsageError(f"{module} does not support the device {device}")

    def versions(self) -> Mapping[str, str]:
        version = getattr(sys.modules[self._package], "__version__", None)
        return {self._package: version} if version else {}

    def compile(self, model: Model) -> Compiled:
        proto = onnx.load_model_from_string(model.data)
        with self._gaps_as_unsupported():
            if not self._is_compatible(proto):
                raise Unsupported("the backend's `is_compatible` declines the model")
            prepared = self._backend.prepare(proto, self.device)
        if not hasattr(prepared, "run"):
            kind = type(prepared).__name__
            raise UsageError(f"`prepare` of {self._name} must return a BackendRep, not {kind}")

        def run(inputs: dict[str, Any]) -> list[Any]:
            with self._gaps_as_unsupported():
                return self._in_order(prepared.run(list(inputs.values())), model)

        return run

    def script(self, format: str) -> str | None:
        if self._backend is not pkgutil.resolve_name(self._name):
            return None
        return script_part("onnx_backend", name=repr(self._name), device=repr(self.device))

    def _is_compatible(self, proto: onnx.ModelProto) -> bool:
        ask = getattr(self._backend, "is_compatible", None)
        if ask is None:
            return True
        # ONNX's runner gives no device, so some take none.
        return bool(ask(proto, device=self.device) if _takes(ask, "device") else ask(proto))

    def _in_order(self, outputs: Any, model: Model) -> list[Any]:
        if isinstance(outputs, Mapping) and outputs.keys() >= set(model.output_names):
            return [outputs[name] for name in model.output_names]
        if not isinstance(outputs, list | tuple | Iterator):
            kind = type(outputs).__name__
            raise UsageError(f"`run` of {self._name} must return a list of outputs, not {kind}")
        return list(outputs)

    @contextmanager
    def _gaps_as_unsupported(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            declines = any(kind.__name__ in _DECLINING for kind in type(error).__mro__)
            if declines or any(gap.search(str(error)) for gap in self._gaps):
                raise Unsupported(str(error) or type(error).__name__) from error
            raise


def _implementation(name: str) -> Any:
    found = pkgutil.resolve_name(name)
    if not hasattr(found, "prepare"):
        members = inspect.getmembers(found, lambda member: hasattr(member, "prepare"))
        offered = [f"{name}:{key}" for key, each in members if each is not Backend]
        hint = f"; try module={' or module='.join(offered)}" if offered else ""
        raise UsageError(f"{name} has no `prepare`{hint}")
    return found() if _takes(found.prepare, "self") and inspect.isclass(found) else found


def _takes(function: Any, parameter: str) -> bool:
    try:
        signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    except ValueError:  # native code shows no signature
        return False
    return parameter in signature.parameters
