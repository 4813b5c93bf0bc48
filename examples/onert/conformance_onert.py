"""The TensorFlow cases on Samsung ONE's onert."""

import os
import re
import tempfile
from contextlib import contextmanager
from importlib.metadata import version

from conformance_runners.tflite import TfliteRunner

# Not `onert.infer`, which refuses scalars and empty tensors before the runtime sees them.
from onert.native.libnnfw_api_pybind import infer, prepare_config

from conformance import Model, Unsupported

GAPS = re.compile(r"unsupported|not supported|\bNYI\b|not (yet )?implemented", re.IGNORECASE)
# `set_input` would silently convert any other.
CARRIED = {"bool", "float32", "int8", "int16", "int32", "int64", "uint8"}


class Onert(TfliteRunner):
    static_shapes = True

    def __init__(self, backends: str = "cpu"):
        self.device = backends

    def versions(self):
        return {"onert": version("onert"), **super().versions()}

    def load(self, model: Model):
        if others := {type.dtype for type in model.inputs.values()} - CARRIED:
            raise Unsupported(f"onert's Python API does not take {min(others)}")
        with explained():
            session = infer.nnfw_session(str(model.path), self.device)
            session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
            session.prepare()

        def run(inputs):
            with explained():
                arrays = [x.copy() for x in inputs.values()]  # it keeps only their addresses
                for index, array in enumerate(arrays):
                    session.set_input(index, array)
                session.run()
                return [session.get_output(index) for index in range(session.output_size())]

        return run


@contextmanager
def explained():
    """onert's exceptions hold only a status. The cause is what it prints."""
    with tempfile.TemporaryFile() as printed:
        standard_error = os.dup(2)
        os.dup2(printed.fileno(), 2)
        try:
            yield
        except Exception as error:
            printed.seek(0)
            cause = f"{printed.read().decode(errors='replace').strip()} ({error})"
            raise (Unsupported if GAPS.search(cause) else RuntimeError)(cause) from error
        finally:
            os.dup2(standard_error, 2)
            os.close(standard_error)
