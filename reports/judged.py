"""What a run judged, and where its checks proved nothing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from conformance import Outcome

from .summary import cell_counts


def _ran(counts: Mapping[str, int]) -> int:
    """The checks that came back with outputs or failed: those that could have been judged."""
    return sum(n for name, n in counts.items() if name != Outcome.UNSUPPORTED)


def _share(label: str, counts: Counter[str]) -> str:
    unjudged, ran = counts[Outcome.UNJUDGED], _ran(counts)
    return f"{label}: {unjudged} of {ran} ({unjudged / max(ran, 1):.2%})"


def judged_lines(items: Sequence[Mapping[str, Any]]) -> list[str]:
    cells = cell_counts(items)
    lines = []
    for format in sorted({cell[0] for cell in cells}):
        own = [counts for cell, counts in cells.items() if cell[0] == format]
        judged = sum(any(Outcome(name).is_judged for name in counts) for counts in own)
        lines.append(f"{format} cells judged in this run: {judged} of {len(own)}")
    everything: Counter[str] = Counter()
    single: Counter[str] = Counter()
    by_op: dict[str, Counter[str]] = defaultdict(Counter)
    for (format, op, _, dtype), counts in cells.items():
        everything.update(counts)
        single.update(counts if dtype == "float32" else {})
        by_op[f"  {format} {op} {dtype}"].update(counts)
    lines += [_share("unjudged checks", everything), _share("unjudged float32 checks", single)]
    return lines + [_share(*pair) for pair in sorted(by_op.items()) if pair[1][Outcome.UNJUDGED]]
