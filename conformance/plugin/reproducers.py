"""Keeps one finding, and its folder, for each group of failures."""

from conformance.findings.folders import ReproducerFolders
from conformance.running.results import ResultsWriter
from conformance.runs import Record


class Reproducers(ReproducerFolders):
    """Each worker looks into a group for itself. The earliest item's finding stands, which is the
    one that a run without workers makes."""

    def __init__(self) -> None:
        super().__init__()
        self.replaced = False
        """A record that is already written has lost its finding."""
        self._standing: dict[str, tuple[int, Record]] = {}

    def keep(self, record: Record, position: int, writer: ResultsWriter) -> None:
        """Takes the files out of the record of the item at this position of the run."""
        for failure in record["failures"]:
            if "finding" in failure:
                self._keep_the_earlier(failure, position)
        self.store(record, writer)

    def _keep_the_earlier(self, failure: Record, position: int) -> None:
        if standing := self._standing.get(failure["group"]):
            if standing[0] <= position:
                del failure["finding"]
                return
            del standing[1]["finding"]
            self.replaced = True
        self._standing[failure["group"]] = position, failure
