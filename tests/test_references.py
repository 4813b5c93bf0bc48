"""The references against values that were worked out without them."""

import functools
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnx
import pytest
import yaml
from corpus import OP_IDS, OPS, checks_of, items_of, reference_difference
from onnx import numpy_helper
from onnx.backend.test.loader import load_model_tests

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import leaves, map_leaves, values_of
from conformance.accuracy.stored import around_stored, with_tolerance
from conformance.formats.interface import Judging
from conformance.formats.onnx.reference import evaluate_model
from conformance.formats.onnx.registry import CARRIERS, REFERENCES

EXCEPTIONS = {
    name: reason
    for path in (Path(__file__).parent / "node_case_exceptions").glob("*.yaml")
    for name, reason in (yaml.safe_load(path.read_text(encoding="utf-8")) or {}).items()
}


@pytest.mark.parametrize(("format", "op"), OPS, ids=OP_IDS)
def test_reference_gives_the_literal_expectations(format, op):
    literal = [item for item in items_of(format, op) if item.recipe.case.expect]
    if format == "onnx" and (op in REFERENCES or op in CARRIERS):
        assert literal, "an op with a reference of our own needs a case with `expect`"
    for item in literal:
        checks = checks_of(item)
        assert checks, f"{item.identity.id} is skipped"
        for check in checks:
            assert not check.unprovable, item.identity.id
            assert reference_difference(check) is None, item.identity.id


@functools.cache
def node_cases():
    """ONNX's own cases, by the op of their last node, without the expanded function bodies."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        cases = load_model_tests(kind="node")
    by_op = defaultdict(list)
    for case in cases:
        if "_expanded" not in case.name:
            by_op[case.model.graph.node[-1].op_type].append(case)
    return by_op


def as_array(value):
    if isinstance(value, onnx.TensorProto):
        value = numpy_helper.to_array(value)
    array = np.asarray(value)
    return array.astype(object) if array.dtype.kind in "UT" else array


def disagreement(case):
    graph = case.model.graph
    for inputs, outputs in case.data_sets:
        feeds = dict(zip((value.name for value in graph.input), map_leaves(as_array, list(inputs))))
        stored = map_leaves(as_array, list(outputs))
        names = [output.name for output in graph.output]
        reference = evaluate_model(case.model, feeds, Judging())
        # Their outputs are a backend's answer to us. Many were typed with few digits, so they
        # may also be as far off as their own suite allows.
        if first_difference(names, reference, stored) and not any(
            tensor.verify for tensor in leaves(reference)
        ):
            theirs = [around_stored(*pair, Arithmetic()) for pair in zip(stored, reference)]
            theirs = [with_tolerance(tree, case.rtol, case.atol) for tree in theirs]
            if difference := first_difference(names, theirs, values_of(reference)):
                return difference
        elif difference := first_difference(names, reference, stored):
            return difference
    return None


@pytest.mark.parametrize("op", [op for format, op in OPS if format == "onnx"])
def test_reference_reproduces_the_node_cases_of_onnx(op):
    faults = []
    for case in node_cases()[op]:
        try:
            with np.errstate(all="ignore"):
                difference = disagreement(case)
        except Exception as error:
            difference = repr(error)
        if bool(difference) != (case.name in EXCEPTIONS):
            faults.append(f"{case.name}: {difference or 'listed as an exception, but agrees'}")
    assert not faults, "\n".join(faults)
