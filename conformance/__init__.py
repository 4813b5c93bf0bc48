"""Declarative conformance tests for neural-network runtimes: the names that runners use."""

# pytest imports this package in every run, so nothing here may import NumPy or a runtime.
from conformance.outcomes import Outcome
from conformance.runner import Compiled, InputType, Model, Runner, Unsupported, reference_outputs

__all__ = [
    "Compiled",
    "InputType",
    "Model",
    "Outcome",
    "Runner",
    "Unsupported",
    "reference_outputs",
]
