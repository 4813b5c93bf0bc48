"""A run as CSV, one row an item."""

import csv
import io
from typing import Any

from conformance import Outcome, Run

from .about import shortfalls
from .changes import Item
from .comparison import Comparison
from .summary import cell_state, claimed_state
from .text import spreadsheet_text

_COPIED = ("id", "format", "version", "opset", "dtype", "case", "worst", "rerun")
_COLUMNS = (
    *("backend", "run", "id", "format", "ops", "version", "opset", "dtype", "case"),
    *("state", "claim", "change", *Outcome, "known", "worst", "message", "repro", "rerun"),
)


def as_csv(run: Run, comparison: Comparison | None) -> str:
    changes = comparison.changes.items if comparison else []
    kinds = {change.id: change.kind for change in changes}
    rows = [_row(item) | {"change": kinds.get(item["id"])} for item in run.items]
    rows += [{"id": change.id, "change": change.kind} for change in changes if not change.new]
    state = "; ".join(map(str, shortfalls(run))) or "complete"
    about = {"backend": run.header["backend"], "run": state}
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for row in rows or [{}]:
        values = (about | row).items()
        writer.writerow({k: spreadsheet_text(v) if isinstance(v, str) else v for k, v in values})
    return text.getvalue()


def _row(item: Item) -> dict[str, Any]:
    counts, failures = item["counts"], sorted(item["failures"], key=lambda f: bool(f["known"]))
    messages = [*(failure["message"] for failure in failures), *item.get("notes", {}).values()]
    return {
        **{key: item.get(key) for key in _COPIED},
        **{outcome: counts.get(outcome, 0) for outcome in Outcome},
        "ops": " ".join(item["ops"]),
        "state": cell_state(counts) if counts else "skipped",
        "claim": claimed_state(counts) if counts and item.get("claimed") else None,
        "known": sum(failure["known"] for failure in failures),
        "message": next(iter(messages), item.get("skipped")),
        "repro": next(filter(None, (failure["repro"] for failure in failures)), None),
    }
