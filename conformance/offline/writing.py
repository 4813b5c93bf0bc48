"""Writes the checks of items as test-data folders."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from conformance.offline.manifest import Entry, Folder, Unbuilt
from conformance.outcomes import Outcome
from conformance.running.checks import Check, Verdict
from conformance.running.identity import Identity
from conformance.running.items import Item, Skip
from conformance.running.settings import Settings
from conformance.running.stored_checks import Structures, Subject, files_of, portable
from conformance.structure.keys import ANY_BACKEND

_LONGEST_NAME = 64


@dataclass
class FolderWriter:
    out: Path
    settings: Settings
    _taken: Counter[str] = field(default_factory=Counter)

    def write(self, item: Item) -> Entry:
        entry = Entry(Subject.of(item), [])
        try:
            for _, group in groupby(self._checks(item, entry), lambda pair: id(pair[0].model)):
                checks = list(group)
                path = self._free_path(item.identity)
                files = files_of(item, checks)
                for folder in dict.fromkeys(name.rpartition("/")[0] for name in files):
                    Path(self.out, path, folder).mkdir(parents=True)
                for name, data in files.items():
                    Path(self.out, path, name).write_bytes(data)
                entry.parts.append(Folder(path, len(checks)))
        except Skip as skip:
            entry.skipped = str(skip)
        return entry

    def _checks(self, item: Item, entry: Entry) -> Iterator[tuple[Check, Structures]]:
        """With what the case states for each backend, since the device has no name yet."""
        backends = [name for name in item.structure_for if name != ANY_BACKEND]
        views = [item.checks(replace(self.settings, backend_names={name})) for name in backends]
        for check, *others in zip(item.checks(self.settings), *views):
            if isinstance(check, Verdict):
                unjudged = check.outcome is Outcome.UNJUDGED
                entry.parts.append(Unbuilt(portable(check.params), check.message, unjudged))
                continue
            structures = {
                name: [stated for stated in other.structure if stated not in check.structure]
                for name, other in zip(backends, others)
                if isinstance(other, Check)
            }
            yield check, {ANY_BACKEND: check.structure, **structures}

    def _free_path(self, identity: Identity) -> str:
        """Safe on any file system, whatever a case is called."""
        names = (re.sub(r"[^\w.-]+", "_", part, flags=re.ASCII) for part in identity.parts)
        stem = "/".join(name[:_LONGEST_NAME].strip("._") or "_" for name in names)
        self._taken[stem.lower()] += 1
        return f"{stem}-{self._taken[stem.lower()] - 1}"
