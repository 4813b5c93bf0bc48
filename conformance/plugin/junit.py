"""Puts outcomes into the file of `--junitxml`, as properties."""

from collections import Counter

import pytest

from conformance.plugin.collection import records_of
from conformance.plugin.recording import Recording
from conformance.runs import Record
from conformance.text import printable

_OF_THE_RUN = ("backend", "device", "seed", "level", "precision")


class JunitProperties:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._records: dict[str, list[Record]] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._records.setdefault(report.nodeid, []).extend(records_of(report))
        # pytest takes a test's properties from its last report.
        if report.when == "teardown" and (records := self._records.pop(report.nodeid)):
            report.user_properties.extend(_properties(records))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._recording.writer:
            return
        run = self._recording.run
        facts = {name: run[name] for name in _OF_THE_RUN if run[name] is not None}
        facts |= {f"version.{name}": version for name, version in run["versions"].items()}
        facts["complete"] = str(self._recording.complete).lower()
        for plugin in session.config.pluginmanager.get_plugins():
            if add := getattr(plugin, "add_global_property", None):
                for name, value in facts.items():
                    add(printable(name), value)


def _properties(records: list[Record]) -> list[tuple[str, object]]:
    counts = sum((Counter(record["counts"]) for record in records), Counter[str]())
    known = sum(failure["known"] for record in records for failure in record["failures"])
    return [
        *(("id", record["id"]) for record in records),
        *counts.items(),
        *([("known", known)] if known else []),
        *(("claimed", "true") for record in records[:1] if record.get("claimed")),
    ]
