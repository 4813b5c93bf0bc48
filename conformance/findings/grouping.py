"""Adds groups and findings to the record of an item."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.errors import describe
from conformance.findings.finding import folder_name
from conformance.findings.investigation import Investigator
from conformance.findings.reproducer import reproducer_files, shown_outputs
from conformance.running.budget import Budget
from conformance.running.checks import Verdict
from conformance.running.items import Item
from conformance.running.results import as_json


@dataclass(frozen=True)
class Grouping:
    investigator: Investigator
    budget: Budget | None
    backend: str
    command: str

    def __call__(
        self, item: Item, failures: Sequence[Verdict], is_new: Callable[[Verdict], bool]
    ) -> list[dict[str, Any]]:
        """For each failure, what its record gains. Only the first of a group is looked into."""
        gains: list[dict[str, Any]] = []
        for failure in failures:
            cause = self.investigator.group(item, failure)
            gains.append({"group": cause})
            if cause not in self.investigator.seen:
                self.investigator.seen.add(cause)
                gains[-1]["finding"] = self._finding(cause, item, failure, is_new)
        return gains

    def _finding(
        self, cause: str, item: Item, failure: Verdict, is_new: Callable[[Verdict], bool]
    ) -> dict[str, Any]:
        investigator = self.investigator
        seconds = investigator.settings.shrink_time
        if self.budget:
            seconds = min(seconds, self.budget.for_investigating(investigator.seconds))
        finding = investigator.finding(item, failure, is_new, seconds)
        record = {
            "params": as_json(dict(finding.verdict.params)),
            "message": finding.verdict.message,
            "confirmed": finding.confirmed,
            "tried": dict(finding.tried),
            "outputs": shown_outputs(finding.verdict),
        }
        info = investigator.backend.info
        try:
            files = reproducer_files(cause, finding, info, self.backend, self.command)
        except Exception as error:  # the verdicts must not be lost with it
            return record | {"no_repro": describe(error)}
        # In the record, since a worker may share no folder with the process that writes the run.
        encoded = {name: base64.b64encode(data).decode() for name, data in files.items()}
        return record | {"folder": folder_name(cause), "files": encoded}
