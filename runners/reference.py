"""The harness's own answers."""

from functools import partial

from conformance import Compiled, Model, Runner, reference_outputs


class Reference(Runner):
    formats = frozenset({"onnx", "tensorflow"})

    def compile(self, model: Model) -> Compiled:
        return partial(reference_outputs, model)
