"""Declarative conformance tests for neural-network runtimes: the names that vendors use."""

# pytest imports this package in every run, so nothing here may import NumPy or a runtime.
from importlib import import_module
from typing import TYPE_CHECKING, Any

from conformance.custom_ops import reference
from conformance.errors import UsageError
from conformance.graph_view import GraphView, NodeView, Stage, view_of
from conformance.masking import Secrets
from conformance.outcomes import Outcome
from conformance.runner import (
    Compiled,
    InputType,
    Model,
    Runner,
    Unsupported,
    reference_outputs,
    validated,
)

if TYPE_CHECKING:
    from conformance.accuracy.expected import Answer, Terms
    from conformance.api import BackendUnderTest, CheckFailed, open_backend
    from conformance.runs import Run, find_runs, read_run

__all__ = [
    "Answer",
    "BackendUnderTest",
    "CheckFailed",
    "Compiled",
    "GraphView",
    "InputType",
    "Model",
    "NodeView",
    "Outcome",
    "Run",
    "Runner",
    "Secrets",
    "Stage",
    "Terms",
    "Unsupported",
    "UsageError",
    "find_runs",
    "open_backend",
    "read_run",
    "reference",
    "reference_outputs",
    "validated",
    "view_of",
]
_LOADED_ON_USE = {
    **dict.fromkeys(("Answer", "Terms"), "conformance.accuracy.expected"),
    **dict.fromkeys(("BackendUnderTest", "CheckFailed", "open_backend"), "conformance.api"),
    **dict.fromkeys(("Run", "find_runs", "read_run"), "conformance.runs"),
}


def __getattr__(name: str) -> Any:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LOADED_ON_USE[name]), name)
