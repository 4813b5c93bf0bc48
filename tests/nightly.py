"""A runtime that gets worse overnight."""

from pathlib import Path

from conformance import Runner, Unsupported, reference_outputs

HOSTILE = '</pre></svg><img src=x onerror="window.hacked=1">\'{{ 7*7 }} $\\frac$ 日本'


class Nightly(Runner):
    """Release 1 gets Abs wrong. Release 2 mends it, breaks Relu and Neg, and drops Sigmoid."""

    def __init__(self, label: str = ""):
        self.release = Path("release").read_text()

    def versions(self):
        return {"nightly": f"{self.release}.0"}

    def compile(self, model):
        import onnx

        op = onnx.load_model_from_string(model.data).graph.node[-1].op_type
        if (self.release, op) == ("2", "Sigmoid"):
            raise Unsupported("Sigmoid was dropped")
        if (self.release, op) == ("2", "Neg"):
            raise RuntimeError(HOSTILE)
        wrong = (self.release, op) in [("1", "Abs"), ("2", "Relu")]
        return lambda inputs: [y - wrong for y in reference_outputs(model, inputs)]
