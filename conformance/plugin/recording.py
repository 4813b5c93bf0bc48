"""Writes results.jsonl from the reports of tests, and decides whether the run is whole."""

import contextlib
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

import pytest

from conformance.errors import short_path
from conformance.plugin.collection import PLANNED_ATTRIBUTE, records_of
from conformance.plugin.reproducers import Reproducers
from conformance.plugin.request import Request
from conformance.running.results import ResultsWriter
from conformance.runs import Record, anything_judged

_ORDERLY = pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED


class Recording:
    unmatched_in: Callable[[Sequence[Record]], list[str]]
    """The known-failure rules that matched nothing."""

    def __init__(self, config: pytest.Config, request: Request) -> None:
        self._config, self._request = config, request
        self.announcements: list[Record] = []
        self.writer: ResultsWriter | None = None
        self.items: list[Record] = []
        self.reproducers = Reproducers()
        self.unmatched: list[str] = []
        self.complaints: list[str] = []
        self.complete = False
        self.lost: str | None = None
        """Names a worker that was lost, which may or may not have cost an item."""
        self._stopped_by: str | None = None
        self._session: pytest.Session | None = None
        self._answered = self._finished = 0

    @property
    def run(self) -> Record:
        run: Record = self.announcements[0]["run"]
        return run

    @property
    def judged(self) -> bool:
        return anything_judged(self.items)

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self) -> None:
        self.begin_if_planned()

    def begin_if_planned(self) -> None:
        if self.announcements and (self._request.asked or self.run["selected"]):
            self._begin()

    def _begin(self) -> None:
        if self.writer or self._config.option.collectonly:
            return
        try:
            self.writer = ResultsWriter(Path(self._request["results"]), self.run)
        except OSError as error:
            pytest.exit(self._cannot_write(error), pytest.ExitCode.USAGE_ERROR)
        self._stop_in_order_on(signal.SIGTERM)

    def _cannot_write(self, error: OSError) -> str:
        folder = short_path(Path(self._request["results"]))
        return f"cannot write results to {folder}: {error.strerror or error}"

    def _stop_in_order_on(self, number: signal.Signals) -> None:
        def interrupt(*_: object) -> NoReturn:
            signal.signal(number, signal.SIG_DFL)
            self._stopped_by = f"it was sent {number.name}"
            raise KeyboardInterrupt(number.name)

        if signal.getsignal(number) is signal.SIG_DFL:
            with contextlib.suppress(ValueError):  # outside the main thread
                signal.signal(number, interrupt)
                self._config.add_cleanup(lambda: _restore(number))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._finished += report.when == "teardown"
        if not (self.announcements and (records := records_of(report))):
            return
        self._begin()
        assert self.writer
        self._answered += getattr(report, PLANNED_ATTRIBUTE, False)
        for record in records:
            self.items.append(record)
            with self._stopping_if_unwritable():
                self.reproducers.keep(record, getattr(report, "item_index", 0), self.writer)
            with self._stopping_if_unwritable():
                self.writer.write(record)

    @contextlib.contextmanager
    def _stopping_if_unwritable(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._stop(self._cannot_write(error))

    def _stop(self, cause: str) -> None:
        assert self._session
        self._stopped_by = self._stopped_by or cause
        distributed = self._config.pluginmanager.get_plugin("dsession")
        (distributed or self._session).shouldstop = cause

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        if self.writer is None:
            return (yield)
        self._close(self.writer, session)
        try:
            yield
        except OSError as error:  # on a full disk, pytest's traceback would displace the summary
            self.complaints.append(f"pytest cannot write its own files: {error}")
        if self.complaints and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        return None

    def _close(self, writer: ResultsWriter, session: pytest.Session) -> None:
        run, tests = self.run, self.announcements[0]["tests"]
        if self.reproducers.replaced:
            with self._stopping_if_unwritable():
                writer.rewrite(self.items)
        reached = self._answered >= run["planned"] and self._finished >= tests
        whole = reached and session.exitstatus in _ORDERLY and not self._stopped_by
        with self._stopping_if_unwritable():
            writer.close(whole)
            self.complete = whole
        self._complain(session)
        empty_shard = run["selected"] and not tests
        if empty_shard and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    def _complain(self, session: pytest.Session) -> None:
        run = self.run
        if not self.complete:
            cause = self._stopped_by or self.lost or session.shouldfail or session.shouldstop
            self.complaints.append(
                f"this run is incomplete, with {self._answered} of {run['planned']} items run"
                + (f": {cause}" if cause else "")
            )
        # Of a part, only the merged run can tell: a split must not turn a green run red.
        is_part = run["shard"] and run["planned"] < run["selected"]
        if self.complete and not (self.judged or is_part):
            self.complaints.append("nothing was judged, so this run proves nothing")
        if not run["shard"]:  # the rule may match in another one
            self.unmatched = self.unmatched_in(self.items)
        if self.unmatched and self._request["strict-known-failures"]:
            self.complaints.append("a known-failure rule matched nothing")


def _restore(number: signal.Signals) -> None:
    signal.signal(number, signal.SIG_DFL)
