"""What users read when an item fails."""

import textwrap
from collections.abc import Mapping
from typing import Any

import yaml

from conformance.outcomes import Outcome
from conformance.running.identity import Identity

_SHOWN_FAILURES = 3


def _one_line(params: Mapping[str, Any]) -> str:
    return yaml.safe_dump(params, default_flow_style=True, sort_keys=False, width=10_000).strip()


def _framed(identity: Identity, record: Mapping[str, Any], lines: list[str]) -> str:
    counts = ", ".join(f"{count} {outcome}" for outcome, count in record["counts"].items())
    return "\n".join([f"{identity.title}: {counts}", *lines, "", f"rerun: {record['rerun']}"])


def broken_claim_text(identity: Identity, record: Mapping[str, Any]) -> str:
    note = record["notes"][Outcome.UNSUPPORTED]
    return _framed(identity, record, ["", f"unsupported, but inside the claim: {note}"])


def failure_text(identity: Identity, record: Mapping[str, Any]) -> str:
    new = [failure for failure in record["failures"] if not failure["known"]]
    if not new[0]["params"] and not record["models"]:
        return str(new[0]["message"])  # a mistake in the case file
    lines = []
    for failure in new[:_SHOWN_FAILURES]:
        first, _, rest = failure["message"].partition("\n")
        lines += ["", f"{failure['outcome']}: {first}"]
        lines += [textwrap.indent(rest, "  ")] if rest else []
        lines += [textwrap.indent(failure["model"], "  ")] if "model" in failure else []
        if failure["params"]:
            lines.append(f"  params: {_one_line(failure['params'])}")
        if finding := failure.get("finding"):
            if finding["params"] != failure["params"]:
                lines.append(f"  smallest: {_one_line(finding['params'])}")
            lines += [f"  {way}: {result}" for way, result in finding["tried"].items()]
    if len(new) > _SHOWN_FAILURES:
        lines += ["", f"and {len(new) - _SHOWN_FAILURES} more, in results.jsonl"]
    return _framed(identity, record, lines)
