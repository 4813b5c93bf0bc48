"""What a run's badge says."""

from collections import Counter
from dataclasses import dataclass

from conformance import Outcome, Run

from .about import checks_of, shortfalls
from .comparison import Comparison
from .summary import CELLS, CLAIMED_CELLS, scores
from .text import counted, one_line

GREEN, AMBER, RED, GREY = "#1a7f37", "#9a6700", "#cf222e", "#6e7781"


@dataclass(frozen=True)
class Badge:
    label: str
    message: str
    colour: str


def badge(run: Run, comparison: Comparison | None) -> Badge:
    """A part of a run gets no score, and only a run without any failure gets green."""
    label = one_line(run.header["backend"], most=40)
    if missing := shortfalls(run):
        return Badge(label, ", ".join(shortfall.name for shortfall in missing), GREY)
    found = scores(run.items)
    parts = [_share(found[name], name) for name in (CLAIMED_CELLS, CELLS) if name in found]
    parts = parts or [_share(states, name) for name, states in found.items()]
    failures = [failure for item in run.items for failure in item["failures"]]
    regressions = len(comparison.changes.regressions) if comparison else 0
    new = sum(not f["known"] and Outcome(f["outcome"]).blames_backend for f in failures)
    broken = checks_of(run.items, Outcome.HARNESS_ERROR)
    declined = checks_of((i for i in run.items if i.get("claimed")), Outcome.UNSUPPORTED)
    alarms = {"regression": regressions, "new failure": new, "harness error": broken}
    parts += [counted(number, noun) for noun, number in alarms.items() if number]
    parts = parts or [f"{counted(checks_of(run.items, Outcome.PASS), 'check')} pass"]
    if run.header["filters"]:
        parts.append("filtered")
    whole = all(states.keys() == {"pass"} for states in found.values())
    colour = GREEN if whole and not failures else AMBER
    if regressions or new or declined:
        colour = RED
    return Badge(label, ", ".join(parts), colour)


def _share(states: Counter[str], name: str) -> str:
    return f"{states['pass']} of {states.total()} {name} pass"
