"""Measures each shipped pattern by the samples that it really generates."""

import ast
from collections import Counter

import numpy as np
import pytest
from corpus import checks_of, own_difference, reference_difference
from planned import items_in

from conformance.accuracy.bounds import Arithmetic
from conformance.casefile.catalog import shipped_folder
from conformance.casefile.documents import SWEEP
from conformance.casefile.expressions import expressions_in
from conformance.sampling.choices import SweepChooser
from conformance.sampling.params import Pins

FILES = sorted((shipped_folder() / "graphs").glob("*/*.yaml"))
each_file = pytest.mark.parametrize("path", FILES, ids=[f"{f.parent.name}-{f.stem}" for f in FILES])


@each_file
def test_every_cell_is_valid_and_mostly_judged(path):
    tally = Counter()
    for item in items_in(path):
        checks = checks_of(item)
        judged = sum(not check.unprovable for check in checks)
        assert judged, f"{item.identity.id}: no check can be judged"
        tally.update({(item.identity.dtype, True): judged, item.identity.dtype: len(checks)})
        difference = reference_difference if item.recipe.case.expect else own_difference
        assert difference(checks[0]) is None, item.identity.id
    assert tally["float32", True] >= 0.9 * tally["float32"], tally


@each_file
def test_the_pattern_and_each_near_miss_are_drawn(path):
    item = next(item for item in items_in(path) if item.identity.case == SWEEP)
    (expression,) = expressions_in(item.recipe.description.document.params["miss"])
    offered = {node.value for node in ast.walk(expression.tree) if isinstance(node, ast.Constant)}
    chooser, drawn = SweepChooser("misses"), set()
    for _ in range(48):
        draw = item.recipe.draw(chooser, Pins())
        with np.errstate(all="ignore"):
            if len(item.recipe.sample(draw, Arithmetic()).graph.nodes) > 1:
                drawn.add(draw.params["miss"])
    assert offered
    assert drawn == {None, *offered}
