"""The references against values that were worked out without them."""

import functools
from collections import defaultdict

import numpy as np
import pytest
from corpus import OP_IDS, OPS, checks_of, items_of, reference_difference

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import leaves, map_leaves, values_of
from conformance.accuracy.stored import around_stored, with_tolerance
from conformance.formats.interface import Judging
from conformance.formats.onnx.reference import evaluate_model
from conformance.formats.onnx.registry import CARRIERS, REFERENCES
from conformance.running.node_cases import LEFT_OPEN, as_array, node_cases


@pytest.mark.parametrize(("format", "op"), OPS, ids=OP_IDS)
def test_reference_gives_the_literal_expectations(format, op):
    literal = [item for item in items_of(format, op) if item.recipe.case.expect]
    if format == "tensorflow" or op in REFERENCES or op in CARRIERS:
        assert literal, "nothing else checks this op's reference: it needs a case with `expect`"
    for item in literal:
        checks = checks_of(item)
        assert checks, f"{item.identity.id} is skipped"
        for check in checks:
            assert not check.unprovable, item.identity.id
            assert reference_difference(check) is None, item.identity.id


@functools.cache
def cases_by_op():
    """ONNX's own cases, by the op that they test, with those that spell out its function."""
    cases = node_cases()
    by_op = defaultdict(list)
    named = {case.name: case for case in cases}
    for case in cases:
        original = named.get(case.name.partition("_expanded")[0], case)
        by_op[original.model.graph.node[-1].op_type].append(case)
    return by_op


def disagreement(case):
    graph = case.model.graph
    for inputs, outputs in case.data_sets:
        feeds = dict(zip((value.name for value in graph.input), map_leaves(as_array, list(inputs))))
        stored = map_leaves(as_array, list(outputs))
        names = [output.name for output in graph.output]
        reference = evaluate_model(case.model, feeds, Judging())
        difference = first_difference(names, reference, stored)
        if difference and not any(tensor.verify for tensor in leaves(reference)):
            # Many were typed with few digits, so they may be as far off as their own suite allows.
            theirs = [around_stored(*pair, Arithmetic()) for pair in zip(stored, reference)]
            theirs = [with_tolerance(tree, case.rtol, case.atol) for tree in theirs]
            difference = first_difference(names, theirs, values_of(reference))
        if difference:
            return difference
    return None


@pytest.mark.parametrize("op", [op for format, op in OPS if format == "onnx"])
def test_reference_reproduces_the_node_cases_of_onnx(op):
    faults = []
    for case in cases_by_op()[op]:
        try:
            with np.errstate(all="ignore"):
                difference = disagreement(case)
        except Exception as error:
            difference = repr(error)
        if bool(difference) != (case.name in LEFT_OPEN):
            faults.append(f"{case.name}: {difference or 'listed as an exception, but agrees'}")
    assert not faults, "\n".join(faults)
