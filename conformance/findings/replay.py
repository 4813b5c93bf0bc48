"""Finds the regression cases of earlier runs, which timed fuzzing tries first."""

import contextlib
import json
from pathlib import Path

from conformance.findings.finding import CASE_FILE, FACTS_FILE
from conformance.running.identity import Identity
from conformance.running.known_failures import KnownFailures, verdict_of
from conformance.running.results import runs_of
from conformance.runs import REPRO_FOLDER


def earlier_cases(results: Path, backend: str, known: KnownFailures) -> list[Path]:
    """The latest of each group, unless a rule has come to cover it."""
    paths = [
        p for run in runs_of(results, backend) for p in run.glob(f"{REPRO_FOLDER}/*/{FACTS_FILE}")
    ]
    names = {path.parent.name for path in paths}
    latest: dict[str, Path | None] = {}
    for path in paths:
        # A run that was killed may have left half a folder.
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            facts = json.loads(path.read_bytes())
            verdict = verdict_of(facts)
            identity, case = Identity(**facts["identity"]), path.with_name(CASE_FILE)
            # What a replay found again has no params, by which a rule could know it.
            if identity.case not in names and case.is_file():
                latest[path.parent.name] = None if known.match(identity, verdict) else case
    return [case for _, case in sorted(latest.items()) if case]
