"""Converts a TensorFlow model to a .tflite flatbuffer, for any runtime that takes those."""

import contextlib
import re
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from typing import Any

from conformance import Compiled, InputType, Model, Runner, Unsupported

from . import tf_gaps
from .tf_setup import prepare_tensorflow

_ERROR = re.compile(
    r"error: (?!failed while converting)(?:loc\(.*?\): )?(.+?)(?: that was explicitly.*)?$",
    re.MULTILINE,
)


def convert(model: Model) -> bytes:
    """Builtin ops only. The inputs and the outputs keep the model's order, used or not."""
    # Imported on use: it takes seconds, and a run may have no TensorFlow case.
    from tensorflow.lite.python import convert as converter

    # TFLiteConverter ends in this same call, but costs more and refuses bfloat16 inputs.
    flags = converter.build_model_flags()
    for name, type in model.inputs.items():
        shape = flags.input_arrays.add(name=name).shape
        shape.unknown_rank = type.shape is None
        shape.dims.extend(-1 if size is None else size for size in type.shape or ())
    flags.output_arrays.extend(model.output_names)
    options = converter.build_conversion_flags(
        # The one flag whose default differs from TFLiteConverter's.
        enable_composite_direct_lowering=True,
        # Left on, it asks for another model: one whose infinite constants are finite.
        canonicalizing_inf_as_min_max_float=False,
    )
    try:
        return bytes(converter.convert(flags, options, model.data))
    except converter.ConverterError as error:
        message = _cause(str(error))
        if tf_gaps.CONVERTER.search(message):
            raise Unsupported(message) from None
        raise RuntimeError(f"the converter failed: {message}") from None


def _cause(report: str) -> str:
    """The errors alone, without their locations or the listings that follow them."""
    errors = _ERROR.findall(report)
    return "; ".join(dict.fromkeys(errors)) or report.strip()


class TfliteRunner(Runner):
    """The TensorFlow cases, for a runtime that takes .tflite files. Implement `load`."""

    formats = frozenset({"tensorflow"})
    # The converter makes a series of float16 ADDs of AddN.
    narrow_sums = formats
    preload = {"tensorflow": ["tensorflow"]}
    caveats = {
        "tensorflow": "runs what TensorFlow's converter makes of a model, so a failure that "
        "`litert` shares may be the converter's"
    }

    static_shapes = False
    """Convert for the shapes of each set of inputs, so that no size is left open."""

    @abstractmethod
    def load(self, model: Model) -> Compiled:
        """As `compile`, but `data` and `path` are the flatbuffer. The file goes on return."""

    def versions(self) -> Mapping[str, str]:
        return {"tensorflow": prepare_tensorflow()}

    def warm_up(self, format: str) -> None:
        prepare_tensorflow()
        import_module("tensorflow")

    def compile(self, model: Model) -> Compiled:
        if self.static_shapes:
            return lambda inputs: self._loaded(_with_shapes_of(inputs, model))(inputs)
        return self._loaded(model)

    def _loaded(self, model: Model) -> Compiled:
        try:
            converted = replace(model, format="tflite", data=convert(model))
        except RuntimeError as error:
            raise Unsupported(str(error)) from None  # the runtime never saw the model
        if not _op_count(converted.data):
            raise Unsupported("the converter left no op for the runtime")
        try:
            return self.load(converted)
        finally:
            with contextlib.suppress(OSError):
                converted.remove_file()


def _op_count(flatbuffer: bytes) -> int:
    from tensorflow.lite.python import schema_py_generated as schema

    return int(schema.Model.GetRootAs(flatbuffer).Subgraphs(0).OperatorsLength())


def _with_shapes_of(inputs: Mapping[str, Any], model: Model) -> Model:
    types = {name: InputType(type.dtype, inputs[name].shape) for name, type in model.inputs.items()}
    return replace(model, inputs=types)
