"""Moves reproducers out of the records that carry them, and into the run's folder."""

from conformance.running.results import ResultsWriter
from conformance.runs import REPRO_FOLDER, Record


class ReproducerFolders:
    def __init__(self) -> None:
        self.folders: dict[str, str] = {}
        """By group, from the run's folder."""

    def store(self, record: Record, writer: ResultsWriter) -> None:
        """Even where a folder cannot be written, the record is left fit for results.jsonl."""
        failures = [failure for failure in record["failures"] if "group" in failure]
        carried = {
            failure["group"]: (finding.pop("folder"), finding.pop("files"))
            for failure in failures
            if "files" in (finding := failure.get("finding", {}))
        }
        try:
            for group, (name, files) in carried.items():
                writer.write_folder(f"{REPRO_FOLDER}/{name}", files)
                self.folders[group] = f"{REPRO_FOLDER}/{name}"
        finally:
            for failure in failures:
                failure["repro"] = self.folders.get(failure["group"])
