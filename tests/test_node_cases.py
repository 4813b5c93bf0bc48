"""ONNX's own node cases as part of a run."""

import numpy as np
import pytest

from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import map_leaves
from conformance.errors import UsageError
from conformance.outcomes import Outcome
from conformance.running.node_cases import as_array, node_case_items, node_cases
from conformance.running.settings import Settings


def item_of(name):
    (item,) = node_case_items([name], lambda op: True)
    return item


def check_of(name):
    with np.errstate(all="ignore"):
        (check,) = item_of(name).checks(Settings())
    return check


def test_a_case_lies_in_the_cell_of_its_op_and_has_its_attributes_as_params():
    assert item_of("test_where_example").identity.dtype == "float32"
    assert check_of("test_leakyrelu").params == {"alpha": pytest.approx(0.1)}


def test_values_that_were_typed_with_four_digits_do_not_decide():
    name = "test_roialign_aligned_true"
    (case,) = [case for case in node_cases() if case.name == name]
    typed = map_leaves(as_array, list(case.data_sets[0][1]))
    assert first_difference(["Y"], check_of(name).expected, typed)


def test_a_random_op_may_give_other_values_than_the_stored_ones():
    check = check_of("test_bernoulli")
    (chances,) = check.inputs.values()
    for seed in (1, 2):
        drawn = np.random.default_rng(seed).random(chances.shape) < chances
        assert not first_difference(["y"], check.expected, [drawn.astype(chances.dtype)])
    assert first_difference(["y"], check.expected, [chances])


def test_a_case_that_the_specification_leaves_open_is_unjudged():
    assert check_of("test_range_float_type_positive_delta_expanded").outcome is Outcome.UNJUDGED


def test_a_misspelt_case_is_named():
    with pytest.raises(UsageError, match="did you mean 'test_relu'"):
        item_of("test_rellu")


def test_they_join_a_run_with_its_filters_and_known_failures(project):
    project.write("known.yaml", "- {op: Relu, case: sweep, reason: Listed.}")
    run = project.pytest(
        *("--backend=faulty:Relu", "--backend-option=fault=segfault", "--backend-option=size=60"),
        *("--node-cases", "--ops=Relu", "--opsets=14", "--known-failures=known.yaml"),
        *("--dtypes=float32", "-k", "sweep or test_relu"),
    )
    assert [item["case"] for item in run.items] == ["sweep", "test_relu"]
    assert run.items[1]["counts"] == {"crash": 1}
    pasted = "onnx-node-cases::onnx-Relu-opset14-float32-test_relu"
    assert f"FAILED {pasted}" in run.output
    assert run.items[1]["rerun"].endswith(pasted)
    assert project.pytest("--backend=faulty:Relu", pasted).counts == {"pass": 1}
