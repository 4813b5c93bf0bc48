"""LiteRT's interpreter, on what TensorFlow's converter makes of a model."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType, load_delegate

from conformance import Compiled, GraphView, Model, Runner, Stage, Unsupported

from . import litert_values, tf_gaps, tflite, tflite_view
from .script_parts import script_part
from .tf_setup import prepare_tensorflow

Kernels = Literal["xnnpack", "xnnpack-only", "builtin", "reference"]

_KERNELS = {
    "xnnpack": (OpResolverType.BUILTIN, "CPU: XNNPACK, and built-in kernels for the rest"),
    "xnnpack-only": (OpResolverType.BUILTIN, "CPU: XNNPACK alone"),
    "builtin": (OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES, "CPU: built-in kernels"),
    "reference": (OpResolverType.BUILTIN_REF, "CPU: reference kernels"),
}


class LiteRt(Runner):
    # Not a TfliteRunner: here the converter is under test too, so its failures count.
    formats = tflite.TfliteRunner.formats
    narrow_sums = tflite.TfliteRunner.narrow_sums
    preload = tflite.TfliteRunner.preload
    known_failures = (Path(__file__).parent / "known_failures" / "litert",)
    caveats = {"tensorflow": "leaves it to the converter to work out an op with constant inputs"}

    def __init__(self, kernels: Kernels = "xnnpack", delegate: str = "", **options: str) -> None:
        self._versions = {"litert": version("ai-edge-litert"), "tensorflow": prepare_tensorflow()}
        self._resolver, self.device = _KERNELS[kernels]
        self._delegates = []
        self._must_delegate = bool(delegate) or kernels == "xnnpack-only"
        if delegate:
            if kernels != "xnnpack":
                raise ValueError("give `kernels` or `delegate`, not both")
            self._delegates = [load_delegate(delegate, options)]
            # Without XNNPACK, whatever is delegated is this delegate's work.
            self._resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
            self.device = f"the delegate {Path(delegate).name}"
        elif options:
            raise ValueError(f"unknown backend option, with no `delegate`: {', '.join(options)}")

    def versions(self) -> Mapping[str, str]:
        return self._versions

    def warm_up(self, format: str) -> None:
        import_module("tensorflow")

    def compile(self, model: Model) -> Compiled:
        flatbuffer = tflite.convert(model)
        main = schema.Model.GetRootAs(flatbuffer).Subgraphs(0)

        def typed(tensors: list[Any]) -> list[tuple[Any, int]]:
            return [(details, main.Tensors(details["index"]).Type()) for details in tensors]

        @_gaps_as_unsupported()
        def run(inputs: dict[str, Any]) -> list[Any]:
            # Each run has its own, which is cheap: one that has failed cannot be used again.
            interpreter = Interpreter(
                model_content=flatbuffer,
                experimental_delegates=self._delegates,
                experimental_op_resolver_type=self._resolver,
            )
            arrays = [inputs[name] for name in model.inputs]
            feeds = list(zip(typed(interpreter.get_input_details()), arrays, strict=True))
            for (details, _), array in feeds:
                if tuple(details["shape"]) != array.shape:
                    interpreter.resize_tensor_input(details["index"], array.shape)
            interpreter.allocate_tensors()
            if self._must_delegate:
                _check_delegated(interpreter)
            for (details, type), array in feeds:
                litert_values.write(interpreter, details, type, array)
            interpreter.invoke()
            outputs = typed(interpreter.get_output_details())
            return [litert_values.read(interpreter, details, type) for details, type in outputs]

        return run

    def script(self, format: str) -> str | None:
        resolver = f"OpResolverType.{self._resolver.name}"
        return None if self._delegates else script_part("litert", resolver=resolver)

    def graph(self, model: Model, stage: Stage) -> GraphView:
        # The converter imports and optimizes in one step, so both stages are its flatbuffer.
        return tflite_view.view(tflite.convert(model))


def _check_delegated(interpreter: Any) -> None:
    # The nodes that a delegate replaced stay in the list, and its own come after them.
    nodes = interpreter._get_ops_details()
    makers = {tensor: node for node in nodes for tensor in node["outputs"]}
    pending = [details["index"] for details in interpreter.get_output_details()]
    ops = []
    while pending:
        if node := makers.pop(pending.pop(), None):
            ops.append(node["op_name"])
            pending.extend(node["inputs"])
    if left := sorted(set(ops) - {"DELEGATE"}):
        raise Unsupported(f"the delegate does not take {', '.join(left)}")
    if not ops:
        raise Unsupported("the converter left no op for the delegate")


@contextmanager
def _gaps_as_unsupported() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, ValueError) as error:
        message = " ".join(str(error).replace("Node number", " Node number").split())
        if tf_gaps.INTERPRETER.search(message):
            raise Unsupported(message) from None
        raise RuntimeError(message) from None
