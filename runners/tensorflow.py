"""TensorFlow's graph runtime on the CPU, with its optimizer on."""

import os
import re
from collections.abc import Mapping
from importlib import import_module
from importlib.metadata import PackageNotFoundError, packages_distributions, version
from pathlib import Path
from typing import Any

import numpy as np

from conformance import Compiled, Model, Runner, Unsupported

_NO_KERNEL = re.compile(r"No OpKernel was registered|No registered '\w+' OpKernel")


class TensorFlow(Runner):
    formats = frozenset({"tensorflow"})
    known_failures = (Path(__file__).parent / "known_failures" / "tensorflow",)

    def __init__(self) -> None:
        # From the metadata: importing takes seconds, and a run may have no TensorFlow case.
        try:
            self._version = version("tensorflow")
        except PackageNotFoundError:
            if not (builds := packages_distributions().get("tensorflow")):
                raise ImportError("the `tensorflow` extra is not installed") from None
            self._version = version(builds[0])

    def versions(self) -> Mapping[str, str]:
        return {"tensorflow": self._version}

    def warm_up(self, format: str) -> None:
        os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
        import_module("tensorflow")

    def compile(self, model: Model) -> Compiled:
        import tensorflow as tf

        graph = tf.Graph()
        with graph.as_default():
            tf.graph_util.import_graph_def(tf.compat.v1.GraphDef.FromString(model.data), name="")
        config = tf.compat.v1.ConfigProto(device_count={"GPU": 0})
        # By default the optimizer leaves graphs of under four nodes alone.
        config.graph_options.rewrite_options.min_graph_nodes = -1
        fetches = [name if ":" in name else f"{name}:0" for name in model.output_names]

        def run(inputs: dict[str, Any]) -> list[Any]:
            feeds = {f"{name}:0": value for name, value in inputs.items()}
            try:
                with tf.compat.v1.Session(graph=graph, config=config) as session:
                    return [_plain(output) for output in session.run(fetches, feeds)]
            except tf.errors.OpError as error:
                # The rest is a Python stack, or a list of the kernels that there are.
                message = re.split(r"\nRegistered|\n+Original stack", error.message)[0]
                message = re.split(r"Node: '.*'\n", message)[-1].strip()
                if isinstance(error, tf.errors.UnimplementedError) or _NO_KERNEL.search(message):
                    raise Unsupported(message) from None
                raise RuntimeError(f"{type(error).__name__}: {message}") from None

        return run


def _plain(output: Any) -> Any:
    quantized = isinstance(output, np.ndarray | np.generic) and output.dtype.names
    return np.asarray(output).view(output.dtype[0]) if quantized else output
