"""The TensorFlow references that add to, or take the place of, the eager kernel."""

from collections.abc import Callable, Sequence
from typing import Any

from conformance.accuracy.expected import Tree
from conformance.dtypes import Array
from conformance.formats import calls

RunBody = Callable[[str, Sequence[Tree]], list[Tree]]
"""Runs the function of this name."""


class Call(calls.Call, frozen=True):
    """Type attributes hold names of dtypes, and functions their names."""

    execute: Callable[[str, Sequence[Array], dict[str, Any]], tuple[Array, ...]]

    def kernel(self, *inputs: Array, **changed: Any) -> Any:
        """What the op's eager kernel gives for these inputs: one array, or a tuple of several."""
        return self.other(self.op, *inputs, **{**self.attributes, **changed})

    def other(self, op: str, /, *inputs: Array, **attributes: Any) -> Any:
        """The same for another op. The types of its inputs need no attributes."""
        outputs = self.execute(op, inputs, attributes)
        return outputs[0] if len(outputs) == 1 else outputs


_registry = calls.Registry()
REFERENCES, CARRIERS = _registry.references, _registry.carriers
reference, carrier = _registry.reference, _registry.carrier
