"""What a run was, and what keeps it from standing for its backend."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from conformance import Outcome, Run

from .text import counted, one_line

INCOMPLETE = "incomplete"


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


class Shortfall(NamedTuple):
    """Why a run's scores are not those of all that was selected."""

    name: str
    detail: str

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}"


def is_shard(header: Mapping[str, Any]) -> bool:
    return bool(header["shard"]) and header["shard"][1] > 1


def shortfalls(run: Run) -> list[Shortfall]:
    return shortfalls_given(run, any_judged(item["counts"] for item in run.items))


def any_judged(counts: Iterable[Mapping[Any, int]]) -> bool:
    return any(Outcome(name).is_judged for each in counts for name in each if each[name])


def shortfalls_given(run: Run[Any], judged: bool) -> list[Shortfall]:
    """Its items may be of any type."""
    found = []
    if not run.complete:
        planned = max(run.header["planned"], len(run.items))
        reached = f"after {len(run.items)} of {counted(planned, 'item')}"
        found.append(
            Shortfall(INCOMPLETE, f"it ended {reached if run.items else 'before its first item'}")
        )
    if is_shard(run.header):
        name = "shard {} of {}".format(*run.header["shard"])
        found.append(Shortfall(name, "the other shards are not counted"))
    if not judged:
        found.append(Shortfall("nothing judged", "the run proves nothing"))
    return found
