"""Narrows the tests that pytest selected: to one shard, and to what timed fuzzing has time for."""

from collections.abc import Sequence

import pytest

from conformance.plugin.nodes import BrokenFile, CaseItem, Planned
from conformance.plugin.session import Engine
from conformance.running.budget import Budget
from conformance.running.generated import GeneratedItem
from conformance.running.shards import dealt, falls_to


def set_broken_aside(tests: list[pytest.Item]) -> list[pytest.Item]:
    """A broken file may hold the very cases that -k or -m ask for, so those never drop it."""
    broken: list[pytest.Item] = [test for test in tests if isinstance(test, BrokenFile)]
    tests[:] = [test for test in tests if not isinstance(test, BrokenFile)]
    return broken


def choose(
    tests: list[pytest.Item], broken: Sequence[pytest.Item], engine: Engine, config: pytest.Config
) -> list[Planned]:
    """Leaves in `tests` those of this run, and gives the items that all shards select together."""
    everything = [*broken, *tests]
    budget, shard = engine.executor.budget, engine.request["shard"]
    replays = [t for t in tests if isinstance(t, CaseItem) and t.path in engine.replayed]
    for replay in replays:
        replay.is_planned = False
    selected = [test for test in everything if not (budget and _is_not_for_timed_fuzzing(test))]
    chosen = dealt(selected, _dealing_order, shard) if shard else selected
    if budget:
        ops = {op for t in selected if isinstance(t, CaseItem) for op in t.item.identity.ops}
        replays = [test for test in replays if ops & set(test.item.identity.ops)]
        in_time = _in_time(chosen, budget, engine.executor.settings.seed)
        if shard:
            replays = [test for test in replays if falls_to(test.key, shard)]
            # What there is no time for is still accounted for, so that the shards add up.
            in_time += _skipped(_without(chosen, in_time), "there was no time to fuzz it")
        else:
            selected = in_time
        chosen = [*replays, *in_time]
    if dropped := _without(everything, chosen):
        config.hook.pytest_deselected(items=dropped)
    tests[:] = chosen
    return [test for test in selected if isinstance(test, Planned)]


def _without(tests: Sequence[pytest.Item], others: Sequence[pytest.Item]) -> list[pytest.Item]:
    kept = set(others)
    return [test for test in tests if test not in kept]


def _skipped(tests: list[pytest.Item], reason: str) -> list[pytest.Item]:
    for test in tests:
        test.add_marker(pytest.mark.skip(reason=reason))
    return tests


def _is_not_for_timed_fuzzing(test: pytest.Item) -> bool:
    """Of the fixed cases, it takes only stored models."""
    return isinstance(test, CaseItem) and (
        not test.is_planned or (isinstance(test.item, GeneratedItem) and not test.item.breadth)
    )


def _dealing_order(test: pytest.Item) -> tuple[int, str, str, str]:
    """The cells of one case cost about the same, so they are dealt out one after another."""
    if isinstance(test, CaseItem):
        identity = test.item.identity
        return 0, identity.subject, identity.case, identity.id
    return (1, "", "", test.key) if isinstance(test, Planned) else (2, "", "", test.nodeid)


def _in_time(tests: Sequence[pytest.Item], budget: Budget, seed: int) -> list[pytest.Item]:
    fuzzed = {t.item: t for t in tests if isinstance(t, CaseItem) and t.item.breadth}
    others = [t for t in tests if not (isinstance(t, CaseItem) and t.item.breadth)]
    return [*others, *(fuzzed[item] for item in budget.plan(list(fuzzed), seed))]
