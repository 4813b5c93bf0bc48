"""The groups of new failures in a run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .text import counted, one_line

_SHOWN_GROUPS = 20


@dataclass(frozen=True)
class Groups:
    heading: str
    largest: list[tuple[int, str, str]]
    """The size, the cause and the reproducer's folder of each."""
    rest: str


def finding_groups(items: Sequence[Mapping[str, Any]]) -> Groups | None:
    failures = [failure for item in items for failure in item["failures"] if "group" in failure]
    if not failures:
        return None
    sizes = Counter(failure["group"] for failure in failures)
    folders = {failure["group"]: failure["repro"] for failure in failures if failure["repro"]}
    return Groups(
        f"{counted(len(failures), 'new failure')} in {counted(len(sizes), 'group')}",
        [
            (size, one_line(group), one_line(folders.get(group, "")))
            for group, size in sizes.most_common(_SHOWN_GROUPS)
        ],
        f"and {len(sizes) - _SHOWN_GROUPS} more groups" if len(sizes) > _SHOWN_GROUPS else "",
    )


def finding_lines(items: Sequence[Mapping[str, Any]]) -> list[str]:
    if not (groups := finding_groups(items)):
        return []
    lines = [f"{groups.heading}:"]
    for size, cause, folder in groups.largest:
        lines += [f"{size:>7}  {cause}", *([f"{'':>9}{folder}"] if folder else [])]
    return lines + ([f"{'':>9}{groups.rest}"] if groups.rest else [])
