"""The hooks of a process that collects and runs items.

A bare `pytest` may come here with no case to run, so the engine is loaded only on first need.
"""

import contextlib
import gc
import json
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from conformance.errors import short_path
from conformance.plugin.places import chosen_arguments
from conformance.plugin.request import Request
from conformance.runs import Record, is_run_folder

if TYPE_CHECKING:
    from conformance.plugin.nodes import Planned
    from conformance.plugin.session import Engine

RECORD_ATTRIBUTE = "conformance_record"
"""Of any test's report: item records, one JSON a line. So they travel back from workers."""
PLANNED_ATTRIBUTE = "conformance_planned"
"""Beside it: whether the test is one of the run's planned items."""
_CASE_SUFFIXES = (".yaml", ".yml", ".onnx", ".pb")


def records_of(report: pytest.TestReport) -> list[Record]:
    return [json.loads(line) for line in getattr(report, RECORD_ATTRIBUTE, "").split("\n") if line]


class Collection:
    announce: Callable[[Record], None]
    """Tells the recording process what this one has collected, and on which backend."""

    def __init__(self, request: Request, start: Callable[[], Engine]) -> None:
        self._request, self._start = request, start
        self._engine: Engine | pytest.UsageError | None = None
        self._node_cases: list[str] = []
        self._run: Record | None = None
        self._selected: list[Planned] | None = None
        """Of all shards together. None if collecting did not come to its end."""
        self.needs_engine = bool(request.asked or request["fuzz-time"] or request["shard"])

    def engine(self) -> Engine:
        if self._engine is None:
            try:
                self._engine = self._start()
            except pytest.UsageError as error:
                self._engine = error
        if isinstance(self._engine, pytest.UsageError):
            raise self._engine
        return self._engine

    @property
    def _started(self) -> Engine | None:
        return None if isinstance(self._engine, pytest.UsageError) else self._engine

    def unmatched_in(self, records: Sequence[Record]) -> list[str]:
        return self._started.executor.known.unmatched(records, self._run) if self._started else []

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        replayed = self.engine().replayed if self.needs_engine else ()
        paths, self._node_cases = chosen_arguments(session.config, self._request)
        session.config.args[:] = [*map(str, replayed), *paths]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return is_run_folder(collection_path) or None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if file_path.suffix.lower() not in _CASE_SUFFIXES:
            return None
        from conformance.plugin.nodes import case_file

        return case_file(file_path, parent, self.engine, self._request.remote)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and self._node_cases:
            from conformance.plugin.nodes import node_case_collector

            report.result.append(node_case_collector(collector, self.engine(), self._node_cases))
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, items: list[pytest.Item], config: pytest.Config
    ) -> Generator[None]:
        if not self._started:
            self._selected = []
            return (yield)
        from conformance.plugin.choosing import choose, set_broken_aside

        broken = set_broken_aside(items)
        yield
        self._selected = choose(items, broken, self._started, config)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> Generator[None]:
        self._announce(session)
        if self._request.asked:
            # All that exists now stays to the end, and each full collection would walk it again.
            gc.freeze()
        return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if self._started:
            from conformance.plugin.nodes import CaseItem

            if isinstance(item, CaseItem) and isinstance(nextitem, CaseItem):
                item.following = nextitem.item

    def pytest_sessionfinish(self) -> None:
        if self._request.asked:
            gc.freeze()  # pytest ends with several full collections

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: pytest.FixtureDef[object], request: pytest.FixtureRequest
    ) -> Generator[None, object, object]:
        if self._started or fixturedef.argname != "conformance_backend":
            return (yield)
        try:
            self.engine()
        except pytest.UsageError as error:
            with contextlib.suppress(pytest.skip.Exception):  # the fixture finds no backend
                yield
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        self._announce(request.session)
        return (yield)

    def _announce(self, session: pytest.Session) -> None:
        if self._started and self._selected is not None:
            from conformance.plugin.announcement import announcement

            facts = announcement(self._started, session, self._selected)
            self._run = facts["run"]
            self.announce(facts)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        record_for = getattr(item, "record_for", None)
        if record_for and (record := record_for(report)):
            # As text, since pytest-xdist's transport cannot carry an integer below -2^31.
            setattr(report, RECORD_ATTRIBUTE, json.dumps(record))
            setattr(report, PLANNED_ATTRIBUTE, getattr(item, "is_planned", False))
        elif self._started and (records := records_of(report)):
            place = short_path(item.path, item.config.invocation_params.dir)
            test = "::".join([place, *item.nodeid.split("::")[1:]])
            lines = (json.dumps(self._started.completed(record, test)) for record in records)
            setattr(report, RECORD_ATTRIBUTE, "\n".join(lines))
        return report
