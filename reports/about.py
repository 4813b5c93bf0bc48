"""What a run was, and what keeps it from standing for its backend."""

from collections.abc import Iterable, Mapping
from typing import Any

from conformance import Outcome, Run

from .text import counted, one_line

_JUDGED = [outcome for outcome in Outcome if outcome.is_judged]


def title(run: Run) -> str:
    """The backend with its options and versions."""
    header = run.header
    details = [f"{name}={value}" for name, value in header["options"].items()]
    details += [f"{name} {version}" for name, version in header["versions"].items()]
    return one_line(f"{header['backend']} ({', '.join(details)})" if details else header["backend"])


def setting(run: Run) -> str:
    header = run.header
    work = header["level"] and f"level {header['level']}"
    if run.is_fuzzing:
        work = "fuzzing"
    parts = [
        header["started"][:16].replace("T", " "),
        work,
        *(
            f"{key} {header[key]}"
            for key in ("samples", "seed", "precision", "device")
            if header[key] is not None
        ),
        *(f"only {name} {listed(values)}" for name, values in header["filters"].items()),
    ]
    return one_line(", ".join(filter(None, parts)))


def listed(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name}={listed(part)}" for name, part in value.items()) or "none"
    if isinstance(value, list):
        return ",".join(map(listed, value))
    return "none" if value is None else str(value)


def checks_of(items: Iterable[Mapping[str, Any]], *outcomes: Outcome) -> int:
    return sum(item["counts"].get(outcome, 0) for item in items for outcome in outcomes)


def shortfalls(run: Run) -> list[str]:
    """Why its scores are not those of all that was selected. Each starts with a short name."""
    found = []
    if not run.complete:
        planned = max(run.header["planned"], len(run.items))
        reached = f"after {len(run.items)} of {counted(planned, 'item')}"
        found.append(f"incomplete: it ended {reached if run.items else 'before its first item'}")
    if (shard := run.header["shard"]) and shard[1] > 1:
        found.append(f"shard {shard[0]} of {shard[1]}: the other shards are not counted")
    if not checks_of(run.items, *_JUDGED):
        found.append("nothing judged: the run proves nothing")
    return found
