"""The shipped cases, as the tests of descriptions and references need them."""

import functools

import numpy as np

from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import values_of
from conformance.casefile.catalog import files_by_op, shipped_description
from conformance.formats import reference_outputs
from conformance.runner import FORMAT_NAMES
from conformance.running.checks import Verdict
from conformance.running.items import Skip
from conformance.running.planning import Planner
from conformance.running.settings import Settings
from conformance.sampling.description import described

OPS = [(format, op) for format in FORMAT_NAMES for op in sorted(files_by_op(format))]
OP_IDS = [f"{format}-{op}" for format, op in OPS]


def description_of(format, op):
    return described(shipped_description(format, op), op)


@functools.lru_cache(maxsize=4)
def items_of(format, op, level="standard"):
    planner = Planner(Settings(ops=[op], level=level), FORMAT_NAMES)
    return [item for path in files_by_op(format)[op] for item in planner.file_items(path)]


def checks_of(item, **settings):
    """Every check of the item; a harness error fails the test."""
    try:
        with np.errstate(all="ignore"):
            checks = list(item.checks(Settings(**settings)))
    except Skip:
        return []
    for check in checks:
        assert not isinstance(check, Verdict), f"{item.identity.id}: {check.message} {check.params}"
    return checks


def reference_difference(check):
    """How the reference's own answer differs from what the check expects."""
    return _difference(check, reference_outputs(check.model, check.inputs))


def own_difference(check):
    return _difference(check, values_of(list(check.expected)))


def _difference(check, outputs):
    with np.errstate(all="ignore"):
        return first_difference(check.model.output_names, check.expected, outputs)
