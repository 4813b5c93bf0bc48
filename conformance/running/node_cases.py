"""ONNX's own node cases as items."""

import warnings
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from msgspec import structs
from onnx import numpy_helper
from onnx.backend.test.case.test_case import TestCase
from onnx.backend.test.loader import load_model_tests

from conformance.accuracy.expected import map_leaves
from conformance.casefile.catalog import shipped_description
from conformance.errors import UsageError, unknown
from conformance.formats import get_format
from conformance.formats.interface import StoredModel
from conformance.formats.onnx.reference import value_of
from conformance.outcomes import Outcome
from conformance.runner import Model
from conformance.running.checks import Check, Verdict
from conformance.running.settings import Settings
from conformance.running.stored_models import GivenItem
from conformance.sampling.description import described

LEFT_OPEN = {
    f"test_range_{dtype}_type_positive_delta_expanded": (
        "the number of steps is the Ceil of a Div, whose result is whole but may be one step off"
    )
    for dtype in ("float", "float16", "bfloat16")
}
"""The cases to which the specification gives no answer, not even a shape."""


def node_cases() -> list[TestCase]:
    """Built in memory, which takes some seconds."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        return load_model_tests(kind="node")


def as_array(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        value = numpy_helper.to_array(value)
    array = np.asarray(value)
    return array.astype(object) if array.dtype.kind in "UT" else array


class NodeCaseItem(GivenItem):
    """Judged by the reference: a case's own outputs may be typed with four digits, or random."""

    def __init__(self, case: TestCase) -> None:
        assert case.model and case.data_sets
        ((inputs, _),) = case.data_sets
        file = Model("onnx", case.model.SerializeToString(), {}, ())
        try:
            stored = get_format("onnx").load(file.path)
        finally:
            file.remove_file()
        feeds = dict(zip(stored.model.inputs, map_leaves(as_array, list(inputs))))
        super().__init__(stored, case.name, feeds, None)
        self._params: dict[str, Any] = {}
        if len(case.model.graph.node) == 1:
            (node,) = case.model.graph.node
            values = {attribute.name: value_of(attribute) for attribute in node.attribute}
            self._params = {name: v for name, v in values.items() if _is_plain(v)}
            self.identity = replace(self.identity, dtype=self._cell_dtype(node, stored))

    def _cell_dtype(self, node: onnx.NodeProto, stored: StoredModel) -> str | None:
        """As the op's other items name it: Where's is not that of its condition."""
        loaded = shipped_description("onnx", node.op_type)
        schema = get_format("onnx").in_force(node.op_type, stored.opset)
        if not (loaded and schema):
            return self.identity.dtype
        variable = described(loaded, node.op_type).cell_variable(schema)
        types = {name: type.dtype for name, type in stored.model.inputs.items()}
        types |= zip(stored.model.output_names, stored.output_types)
        ports = (*zip(schema.inputs, node.input), *zip(schema.outputs, node.output))
        names = [name for port, name in ports if port.variable == variable and name in types]
        return types[names[0]] if names else self.identity.dtype

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        if reason := LEFT_OPEN.get(self.identity.case):
            return iter([Verdict(Outcome.UNJUDGED, self._params, reason)])
        return (structs.replace(check, params=self._params) for check in super().checks(settings))


def _is_plain(value: Any) -> bool:
    parts = value if isinstance(value, list) else [value]
    return all(isinstance(part, int | float | str) for part in parts)


def node_case_items(
    names: Collection[str] | None, wants_op: Callable[[str], bool]
) -> list[NodeCaseItem]:
    cases = {case.name: case for case in node_cases()}
    for name in set(names or ()) - cases.keys():
        raise UsageError(unknown("node case", name, cases))
    return [
        NodeCaseItem(case)
        for case in (cases[name] for name in sorted(cases if names is None else names))
        if case.model and any(wants_op(node.op_type) for node in case.model.graph.node)
    ]
