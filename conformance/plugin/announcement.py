"""What a process that has collected tells the one that records."""

from collections.abc import Sequence

import pytest

from conformance.plugin.nodes import Planned
from conformance.plugin.session import Engine
from conformance.running.run_record import run_record
from conformance.running.shards import selection_hash
from conformance.runs import Record


def announcement(engine: Engine, session: pytest.Session, selected: Sequence[Planned]) -> Record:
    """`selected` are the items of all shards together."""
    request, executor, option = engine.request, engine.executor, session.config.option
    planned = [test for test in session.items if isinstance(test, Planned) and test.is_planned]
    expressions = {"keyword": option.keyword, "marks": option.markexpr}
    info, files = executor.backend.info, {test.path for test in selected}
    run = run_record(request.spec, info, executor.settings, files, len(planned), expressions)
    run |= {
        "claim": engine.claim and engine.claim.as_record(),
        "shard": request["shard"],
        "selection": selection_hash(test.key for test in selected),
        "selected": len(selected),
    }
    return {"run": run, "tests": len(session.items), "left_out": engine.planner.left_out}
