"""ONNX's own node cases as items."""

import warnings
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.backend.test.case.test_case import TestCase
from onnx.backend.test.loader import load_model_tests

from conformance.accuracy.expected import map_leaves
from conformance.errors import UsageError, unknown
from conformance.formats import get_format
from conformance.runner import Model
from conformance.running.items import Item
from conformance.running.stored_models import GivenItem


def node_cases() -> list[TestCase]:
    """Built in memory, which takes some seconds."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        return load_model_tests(kind="node")


def as_array(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        value = numpy_helper.to_array(value)
    array = np.asarray(value)
    return array.astype(object) if array.dtype.kind in "UT" else array


def node_case_items(
    names: Collection[str] | None, wants_op: Callable[[str], bool]
) -> Iterator[Item]:
    cases = {case.name: case for case in node_cases()}
    for name in set(names or ()) - cases.keys():
        raise UsageError(unknown("node case", name, cases))
    for name in sorted(cases if names is None else names):
        case = cases[name]
        assert case.model and case.data_sets
        if any(wants_op(node.op_type) for node in case.model.graph.node):
            model = Model("onnx", case.model.SerializeToString(), {}, ())
            try:
                stored = get_format("onnx").load(model.path)
            finally:
                model.remove_file()
            for inputs, outputs in case.data_sets:
                feeds = dict(zip(stored.model.inputs, map_leaves(as_array, list(inputs))))
                yield GivenItem(stored, name, feeds, None)
