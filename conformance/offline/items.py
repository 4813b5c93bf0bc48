"""An exported item, whose checks the executor of a live run judges by what came back."""

from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from conformance.offline.manifest import Entry, Folder, Unbuilt
from conformance.offline.returned import Sent
from conformance.outcomes import Outcome
from conformance.running.checks import Check, Verdict
from conformance.running.items import Item, Skip
from conformance.running.settings import Settings
from conformance.running.stored_checks import Changed, ExportedFolder, restored


class ReturnedItem(Item):
    def __init__(self, entry: Entry, export: Path) -> None:
        self._entry, self._export = entry, export
        subject = entry.subject
        self.identity, self.structure_for = subject.identity, subject.structure_for
        self.tolerance = subject.stated_tolerance

    @property
    def param_names(self) -> Collection[str]:
        return self._entry.subject.param_names

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        if self._entry.skipped is not None:
            raise Skip(self._entry.skipped)
        for part in self._entry.parts:
            if isinstance(part, Unbuilt):
                outcome = Outcome.UNJUDGED if part.unjudged else Outcome.HARNESS_ERROR
                yield Verdict(outcome, restored(part.params), part.message)
            else:
                yield from self._of_folder(part, settings)

    def _of_folder(self, folder: Folder, settings: Settings) -> Iterator[Check | Verdict]:
        try:
            checks = ExportedFolder(self._export / folder.path).checks(settings.backend_names)
            paired = list(zip(folder.data_set_paths, checks, strict=True))
        except (Changed, OSError, ValueError, LookupError) as error:
            message = f"{folder.path} is not as it was exported: {error}"
            yield from [Verdict(Outcome.HARNESS_ERROR, {}, message)] * folder.data_sets
            return
        for path, check in paired:
            yield (
                replace(check, inputs=Sent(check.inputs, path))
                if isinstance(check, Check)
                else check
            )
