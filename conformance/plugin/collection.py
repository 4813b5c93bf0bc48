"""Case files and test-data folders as pytest collectors and items."""

import json
import os
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from conformance.casefile.documents import is_yaml, looks_like_case_file
from conformance.errors import FileError, HarnessError, Location, StartError, describe
from conformance.formats.onnx.test_data import MODEL_FILES, data_sets
from conformance.outcomes import Outcome
from conformance.plugin.failure_text import Rerun, failure_text
from conformance.running.budget import Budget
from conformance.running.execution import Executor, Record
from conformance.running.generated import GeneratedItem
from conformance.running.items import Item
from conformance.running.planning import Planner
from conformance.runs import RESULTS_FILE

RECORD_ATTRIBUTE = "conformance_record"
LEFT_OUT_KEY = "conformance_left_out"


class Collection:
    """The hooks of a process that collects and runs items."""

    def __init__(
        self, planner: Planner, executor: Executor, rerun: Rerun, replayed: Sequence[Path]
    ) -> None:
        self._replayed = set(replayed)
        self.planner, self.executor, self.rerun = planner, executor, rerun
        self.marks: set[str] = set()

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return True if (collection_path / RESULTS_FILE).is_file() else None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        if is_yaml(file_path):
            wanted = parent.session.isinitpath(file_path) or looks_like_case_file(file_path)
        else:
            wanted = file_path.name in MODEL_FILES and bool(data_sets(file_path.parent))
        if not wanted:
            return None
        # Outside the root folder, pytest's own ids cannot be pasted back as arguments.
        root = parent.config.rootpath
        same_drive = file_path.anchor == root.anchor
        nodeid = Path(os.path.relpath(file_path, root) if same_drive else file_path).as_posix()
        return CaseFile.from_parent(parent, path=file_path, nodeid=nodeid, collection=self)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, items: list[pytest.Item]
    ) -> Generator[None, None, None]:
        # A broken file may hold the very cases that -k or -m ask for, so those never drop it.
        broken = [item for item in items if isinstance(item, BrokenFile)]
        items[:] = [item for item in items if not isinstance(item, BrokenFile)]
        yield
        if self.executor.budget:
            items[:] = self._for_timed_fuzzing(items, self.executor.budget)
        items[:0] = broken

    def _for_timed_fuzzing(self, tests: list[pytest.Item], budget: Budget) -> list[pytest.Item]:
        """Earlier findings in the chosen ops first. Of other fixed cases, only stored models."""
        cases = {test.item: test for test in tests if isinstance(test, CaseItem)}
        replays = [item for item, test in cases.items() if test.path in self._replayed]
        ops = {op for item in cases.keys() - set(replays) for op in item.identity.ops}
        stored = [
            i for i in cases if not (i.breadth or i in replays or isinstance(i, GeneratedItem))
        ]
        chosen = [
            *(item for item in replays if ops & set(item.identity.ops)),
            *stored,
            *budget.plan([item for item in cases if item.breadth], self.executor.settings.seed),
        ]
        others = [test for test in tests if not isinstance(test, CaseItem)]
        if dropped := [cases[item] for item in cases.keys() - set(chosen)]:
            dropped[0].config.hook.pytest_deselected(items=dropped)
        return [*(cases[item] for item in chosen), *others]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and isinstance(item, _Recorded) and item.record:
            # On the report, so that it travels back from pytest-xdist's workers; as text, since
            # their transport cannot carry an integer below -2^31.
            setattr(report, RECORD_ATTRIBUTE, json.dumps(item.record))
            if report.skipped and isinstance(report.longrepr, tuple):
                report.longrepr = str(item.path), item.line, report.longrepr[2]
            item.record = None
        return report

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput[LEFT_OUT_KEY] = self.planner.left_out


class CaseFile(pytest.File):
    def __init__(self, *, collection: Collection, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._collection = collection

    def collect(self) -> Iterator[pytest.Item]:
        collection, planner = self._collection, self._collection.planner
        plan = planner.folder_items if self.path.name in MODEL_FILES else planner.file_items
        try:
            items = plan(self.path)
        except (FileError, HarnessError) as error:
            # An item, since an error in collection would keep the other files from running.
            if not isinstance(error, FileError):
                error = FileError(Location(self.path, 1), describe(error))
            yield BrokenFile.from_parent(self, name="file", error=error)
            return
        for item in items:
            name = "-".join(item.identity.parts)
            test = CaseItem.from_parent(self, name=name, item=item, collection=collection)
            for mark in item.marks:
                if mark not in collection.marks:
                    collection.marks.add(mark)
                    self.config.addinivalue_line("markers", f"{mark}: a mark of conformance cases")
                test.add_marker(mark)
            yield test


class _Recorded(pytest.Item):
    record: Record | None = None
    line = 1

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def _traceback_filter(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        return excinfo.traceback[-1:]


class BrokenFile(_Recorded):
    def __init__(self, *, error: FileError, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._error = error
        self.line = error.location.line

    def runtest(self) -> None:
        outcome, message = Outcome.HARNESS_ERROR.value, str(self._error)
        failure = {"outcome": outcome, "params": {}, "message": message}
        self.record = {
            "type": "item",
            "id": self.nodeid,
            **dict.fromkeys(("format", "version", "opset", "dtype", "case")),
            "ops": [],
            "counts": {outcome: 1},
            "models": 0,
            "failures": [failure | {"known": False, "repro": None}],
        }
        pytest.fail(message, pytrace=False)


class CaseItem(_Recorded):
    def __init__(self, *, item: Item, collection: Collection, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.item, self._collection = item, collection
        self.line = item.line

    def runtest(self) -> None:
        try:
            self.record = record = self._collection.executor.run(self.item)
        except StartError as error:
            self.session.shouldstop = str(error)
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        failures = record["failures"]
        if not all(failure["known"] for failure in failures):
            command = self._collection.rerun.command(self.path, self.name)
            pytest.fail(failure_text(self.item.identity, record, command), pytrace=False)
        if failures:
            pytest.xfail(failures[0]["reason"])
        if not record["counts"].get(Outcome.PASS):
            notes = [f"{outcome}: {note}" for outcome, note in record.get("notes", {}).items()]
            pytest.skip(record.get("skipped") or "; ".join(notes))
