"""Keeps one finding, and its folder, for each group of failures."""

from conformance.running.results import ResultsWriter
from conformance.runs import Record


class Reproducers:
    """Each worker looks into a group for itself. The earliest item's finding stands, which is the
    one that a run without workers makes."""

    def __init__(self) -> None:
        self.folders: dict[str, str] = {}
        self.replaced = False
        """A record that is already written has lost its finding."""
        self._standing: dict[str, tuple[int, Record]] = {}

    def keep(self, record: Record, position: int, writer: ResultsWriter) -> None:
        """Takes the files out of the record of the item at this position of the run."""
        failures = [failure for failure in record["failures"] if "group" in failure]
        if not failures:
            return
        folders = {f["group"]: self._folder_from(f, position) for f in failures if "finding" in f}
        from conformance.findings.finding import REPRO_FOLDER  # slow to import

        try:
            for group, (name, files) in folders.items():
                if files:
                    writer.write_folder(f"{REPRO_FOLDER}/{name}", files)
                    self.folders[group] = f"{REPRO_FOLDER}/{name}"
        finally:
            for failure in failures:
                failure["repro"] = self.folders.get(failure["group"])

    def _folder_from(self, failure: Record, position: int) -> tuple[str, dict[str, str]]:
        finding = failure["finding"]
        folder = finding.pop("folder", ""), finding.pop("files", {})
        if earlier := self._standing.get(failure["group"]):
            if earlier[0] <= position:
                del failure["finding"]
                return "", {}
            del earlier[1]["finding"]
            self.replaced = True
        self._standing[failure["group"]] = position, failure
        return folder
