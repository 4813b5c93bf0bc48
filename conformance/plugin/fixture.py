"""What a project's own tests can use of the run."""

import json
from collections.abc import Generator
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from conformance.api import BackendUnderTest
    from conformance.running.execution import Executor

EXECUTOR: pytest.StashKey[Executor] = pytest.StashKey()
_RECORDS: pytest.StashKey[list[str]] = pytest.StashKey()


@pytest.fixture
def conformance_backend(request: pytest.FixtureRequest) -> BackendUnderTest:
    """The run's backend. Its `check(model, inputs)` fails the test unless the result is right."""
    if EXECUTOR not in request.config.stash:
        pytest.skip("no backend was chosen: give --conformance-backend=NAME")
    from conformance.api import BackendUnderTest

    records = request.node.stash.setdefault(_RECORDS, [])

    def keep(record: dict[str, Any]) -> None:
        records.append(json.dumps(record))
        for failure in record["failures"]:
            if failure["known"]:
                pytest.xfail(failure["reason"])

    return BackendUnderTest(request.config.stash[EXECUTOR], request.node.nodeid, keep)


@pytest.hookimpl(trylast=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    """The short name gives way, also to a plugin that was loaded before this one."""

    @pytest.fixture
    def backend(conformance_backend: BackendUnderTest) -> BackendUnderTest:
        """The same as `conformance_backend`."""
        return conformance_backend

    plugins = session.config.pluginmanager
    fixtures = plugins.get_plugin("funcmanage")
    if fixtures and not fixtures.getfixturedefs("backend", session):
        holder = ModuleType("conformance-backend-fixture")
        vars(holder)["backend"] = backend
        plugins.register(holder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if records := item.stash.get(_RECORDS, None):
        from conformance.plugin.collection import RECORD_ATTRIBUTE

        setattr(report, RECORD_ATTRIBUTE, "\n".join(records))
        records.clear()
    return report
