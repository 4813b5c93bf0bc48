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
    budget, shard = engine.executor.budget, engine.request["shard"] or (1, 1)
    # They depend on the results that a machine has kept, so they are no part of the selection.
    replays = [
        test for test in tests if isinstance(test, CaseItem) and test.path in engine.replayed
    ]
    replayed = set(replays)
    pool = [test for test in everything if not (test in replayed or (budget and _is_fixed(test)))]
    chosen = dealt(pool, _dealing_order, shard)
    if budget:
        cases = [test.item for test in pool if isinstance(test, CaseItem)]
        ops = {op for item in cases for op in item.identity.ops}
        first = [t for t in replays if ops & set(t.item.identity.ops) and falls_to(t.key, shard)]
        chosen = [*first, *_in_time(chosen, budget, engine.executor.settings.seed)]
    kept = set(chosen)
    if dropped := [test for test in everything if test not in kept]:
        config.hook.pytest_deselected(items=dropped)
    tests[:] = chosen
    return [test for test in pool if isinstance(test, Planned)]


def _is_fixed(test: pytest.Item) -> bool:
    item = test.item if isinstance(test, CaseItem) else None
    return isinstance(item, GeneratedItem) and not item.breadth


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
