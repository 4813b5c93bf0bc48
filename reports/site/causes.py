"""A backend's failures by cause: the groups of new ones, and the rules of known ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..changes import Item
from .folder import slug
from .grids import Subject, subject_of
from .nights import Night
from .reproducers import Reproducer, find_reproducer


class Example(NamedTuple):
    night: Night
    item: str
    rerun: str | None
    failure: Item


class Affected(NamedTuple):
    subject: Subject
    rerun: str | None


@dataclass(eq=False)
class Cause:
    name: str
    title: str
    example: Example
    reproducer: Reproducer | None = None
    items: dict[str, Affected] = field(default_factory=dict)
    outcomes: Counter[str] = field(default_factory=Counter)
    swept: bool = False
    """A sweep met it, and not fuzzing alone."""

    @property
    def page(self) -> str:
        return f"findings/{self.name}.html"

    @property
    def known(self) -> bool:
        return bool(self.example.failure["known"])

    @property
    def subjects(self) -> list[Subject]:
        return sorted({affected.subject for affected in self.items.values()})


def title_of(item: Item, failure: Item) -> str:
    """The same for all failures of one cause."""
    subject = subject_of(item)
    if failure["known"]:
        return f"{subject.name}: {failure.get('reason', 'a known failure')}"
    ungrouped = f"{subject.format} {subject.name}: {failure['outcome']}"
    return str(failure.get("group", ungrouped))


@dataclass
class Causes:
    backend: str
    by_key: dict[tuple[str | None, bool, str], Cause] = field(default_factory=dict)

    def of(self, item: Item, failure: Item) -> Cause:
        return self.by_key[_key(item, failure)]

    def add(self, night: Night, items: Iterable[Item]) -> None:
        for item in items:
            for failure in item["failures"]:
                self._add(night, item, failure)

    def _add(self, night: Night, item: Item, failure: Item) -> None:
        example = Example(night, item["id"], item.get("rerun"), failure)
        if (key := _key(item, failure)) not in self.by_key:
            title = title_of(item, failure)
            name = slug(title, self.backend, str(key[:2]))
            self.by_key[key] = Cause(name, title, example)
        cause = self.by_key[key]
        cause.items.setdefault(item["id"], Affected(subject_of(item), item.get("rerun")))
        cause.swept |= not night.is_fuzzing
        cause.outcomes[failure["outcome"]] += 1
        if "finding" in failure and "finding" not in cause.example.failure:
            cause.example, cause.reproducer = example, None
        if failure["repro"] and not cause.reproducer and cause.example.night is night:
            cause.reproducer = find_reproducer(cause.name, night.folder, failure["repro"])


def _key(item: Item, failure: Item) -> tuple[str | None, bool, str]:
    return item["format"], failure["known"], title_of(item, failure)
