"""Case files, test-data folders and ONNX's node cases as pytest collectors and items."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from conformance.casefile.discovery import is_yaml, looks_like_case_file
from conformance.errors import (
    FileError,
    HarnessError,
    Location,
    StartError,
    UsageError,
    short_path,
)
from conformance.formats.onnx.test_data import MODEL_FILES, data_sets
from conformance.outcomes import Outcome
from conformance.plugin.failure_text import broken_claim_text, failure_text
from conformance.plugin.places import NODE_CASES, SHIPPED
from conformance.plugin.request import relative_to_root
from conformance.plugin.session import Engine
from conformance.running.claims import breaks_claim
from conformance.running.items import Item, Skip
from conformance.running.settings import Settings
from conformance.running.shipped import shipped_name
from conformance.runs import Record
from conformance.text import printable


def _portable_name(path: Path) -> str | None:
    name = shipped_name(path)
    return name and f"{SHIPPED}/{name}"


def case_file(
    path: Path, parent: pytest.Collector, engine: Callable[[], Engine], remote: bool
) -> CaseFile | None:
    if is_yaml(path):
        wanted = parent.session.isinitpath(path) or _is_wanted(path, engine)
    else:
        wanted = path.name in MODEL_FILES and bool(data_sets(path.parent))
    if not wanted:
        return None
    # Outside the root folder, pytest's own ids cannot be pasted back as arguments. Workers must
    # agree on ids, but `--lf` needs real paths.
    nodeid = (remote and _portable_name(path)) or relative_to_root(path, parent.config)
    return CaseFile.from_parent(parent, path=path, nodeid=nodeid, engine=engine)


def _is_wanted(path: Path, engine: Callable[[], Engine]) -> bool:
    if shipped_name(path):
        with contextlib.suppress(pytest.UsageError):  # the file's collector reports it
            return not engine().planner.is_unwanted(path)
    return looks_like_case_file(path)


def node_case_collector(session: pytest.Session, engine: Engine, names: Sequence[str]) -> NodeCases:
    # A case's own name ends the name of its test.
    cases = None if "" in names else {re.sub(r"^.*?-(?=test_)", "", name) for name in names}
    try:
        items = engine.planner.node_case_items(cases)
    except (UsageError, HarnessError) as error:
        raise pytest.UsageError(str(error)) from None
    return NodeCases.from_parent(
        session, name=NODE_CASES, nodeid=NODE_CASES, engine=engine, items=items
    )


def _tests(
    parent: pytest.Collector, items: Iterable[Item], engine: Engine, argument: str
) -> Iterator[CaseItem]:
    declared: set[str] = set()
    for item in items:
        name = "-".join(item.identity.parts)
        test = CaseItem.from_parent(parent, name=name, item=item, engine=engine, argument=argument)
        for mark in item.marks:
            if mark not in declared:
                declared.add(mark)
                parent.config.addinivalue_line("markers", f"{mark}: a mark of conformance cases")
            test.add_marker(mark)
        yield test


class CaseFile(pytest.File):
    def __init__(self, *, engine: Callable[[], Engine], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._engine = engine

    def collect(self) -> Iterable[pytest.Item]:
        try:
            engine = self._engine()
            planner = engine.planner
            plan = planner.folder_items if self.path.name in MODEL_FILES else planner.file_items
            items = plan(self.path)
        except (FileError, HarnessError, pytest.UsageError) as error:
            # An item, since an error in collection would keep the other files from running.
            if not isinstance(error, FileError):
                error = FileError(Location(self.path, 1), str(error))
            return [BrokenFile.from_parent(self, name="file", error=error)]
        if not items:
            return []
        here = self.config.invocation_params.dir
        return _tests(self, items, engine, _portable_name(self.path) or short_path(self.path, here))


class NodeCases(pytest.Collector):
    def __init__(self, *, engine: Engine, items: Sequence[Item], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._engine, self._items = engine, items

    def collect(self) -> Iterable[pytest.Item]:
        return _tests(self, self._items, self._engine, NODE_CASES)


class Planned(pytest.Item):
    """A test that gives one item record."""

    line = 1
    is_planned = True
    """False for a replay, which depends on the results that one machine has kept."""
    _record: Record | None = None

    @cached_property
    def ihook(self) -> Any:
        """pytest asks for it a dozen times a test, and works it out each time."""
        return super().ihook

    @property
    def key(self) -> str:
        """Names it on any machine."""
        raise NotImplementedError

    def record_for(self, report: pytest.TestReport) -> Record | None:
        record, self._record = self._record, None
        return record

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def _traceback_filter(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:
        return excinfo.traceback[-1:]


class BrokenFile(Planned):
    def __init__(self, *, error: FileError, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._error = error
        self.line = error.location.line

    @property
    def key(self) -> str:
        return self.path.name

    def runtest(self) -> None:
        outcome, message = Outcome.HARNESS_ERROR.value, str(self._error)
        failure = {"outcome": outcome, "params": {}, "message": message}
        self._record = {
            "type": "item",
            "id": self.nodeid,
            **dict.fromkeys(("format", "version", "opset", "dtype", "case")),
            "ops": [],
            "counts": {outcome: 1},
            "models": 0,
            "failures": [failure | {"known": False, "repro": None}],
        }
        pytest.fail(printable(message), pytrace=False)


class _Skipped(Item):
    def __init__(self, item: Item, reason: str) -> None:
        self.identity, self._reason = item.identity, reason

    def checks(self, settings: Settings) -> Any:
        raise Skip(self._reason)


class CaseItem(Planned):
    following: Item | None = None
    """That of the test that this process will run next."""

    def __init__(self, *, item: Item, engine: Engine, argument: str, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.item, self._engine, self._argument = item, engine, argument
        self.line = item.line

    @property
    def key(self) -> str:
        return self.item.identity.id

    def record_for(self, report: pytest.TestReport) -> Record | None:
        reason = getattr(report, "wasxfail", "")
        if report.skipped and isinstance(report.longrepr, tuple):
            reason = report.longrepr[2]
            place = NODE_CASES if self._argument == NODE_CASES else str(self.path)
            report.longrepr = place, self.line, reason
        if report.skipped and report.when == "setup":  # by a project's own mark or hook
            return self._run(_Skipped(self.item, reason.removeprefix("Skipped: ")))
        return super().record_for(report)

    def _run(self, item: Item) -> Record:
        record = self._engine.executor.run(item, self.following)
        return self._engine.completed(record, f"{self._argument}::{self.name}")

    def runtest(self) -> None:
        try:
            self._record = record = self._run(self.item)
        except StartError as error:
            self.session.shouldstop = message = printable(str(error))
            raise pytest.fail.Exception(message, pytrace=False) from None
        failures, identity = record["failures"], self.item.identity
        if not all(failure["known"] for failure in failures):
            pytest.fail(printable(failure_text(identity, record)), pytrace=False)
        if breaks_claim(record):
            pytest.fail(printable(broken_claim_text(identity, record)), pytrace=False)
        if failures:
            pytest.xfail(printable(failures[0]["reason"]))
        if not record["counts"].get(Outcome.PASS):
            notes = [f"{outcome}: {note}" for outcome, note in record.get("notes", {}).items()]
            pytest.skip(printable(record.get("skipped") or "; ".join(notes)))
