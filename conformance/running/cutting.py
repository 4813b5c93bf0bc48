"""Checks on parts of a graph, and the search for the fewest nodes that still fail."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.comparison import why_unprovable
from conformance.accuracy.stored import with_default_bound
from conformance.formats import get_format
from conformance.formats.graph import Graph
from conformance.formats.interface import Judging
from conformance.running.checks import Check, Origin, Verdict, harness_error


def judging_of(graph: Graph, arithmetic: Arithmetic) -> Judging:
    return Judging(replace(arithmetic, fused=len(graph.nodes) > 1))


def check_of(
    format: str, graph: Graph, judging: Judging, params: Mapping[str, Any]
) -> Check | Verdict:
    try:
        model, expected = get_format(format).build(graph, judging)
    except Exception as error:
        return harness_error(params, error)
    expected = [with_default_bound(tree, judging.arithmetic) for tree in expected]
    origin = Origin(graph, judging)
    return Check(params, model, graph.feeds, expected, why_unprovable(expected), origin=origin)


def fewest_nodes(
    kept: Collection[int], failure: Verdict, run: Callable[[list[int]], Verdict]
) -> tuple[list[int], Verdict]:
    """Each node alone, and then without one node after another, until none can go.

    Any failure counts: one node's wrong shape shows as an error in the next.
    """
    kept = sorted(kept)
    trials = [[position] for position in kept]
    while len(kept) > 1:
        trials += [[other for other in kept if other != dropped] for dropped in reversed(kept)]
        verdicts = ((trial, run(trial)) for trial in trials)
        smaller = next((pair for pair in verdicts if pair[1].outcome.blames_backend), None)
        if smaller is None:
            break
        (kept, failure), trials = smaller, []
    return kept, failure
