"""What is known about one group of failures."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from conformance.casefile.documents import Tolerance
from conformance.running.checks import Verdict
from conformance.running.identity import Identity

CASE_FILE, FACTS_FILE = "regression.yaml", "finding.json"


@dataclass(frozen=True)
class Finding:
    identity: Identity
    verdict: Verdict
    """The smallest failure that was found."""
    tolerance: Tolerance | None
    confirmed: bool | None = None
    """Whether it failed again in a fresh process; None if that was not tried."""
    tried: Mapping[str, str] = field(default_factory=dict)
    """Other ways to run it, and how each ended."""


def folder_name(cause: str) -> str:
    """Safe on any file system, whatever a runtime's message holds."""
    words = re.sub(r"[^A-Za-z0-9]+", "-", cause)[:48].strip("-")
    return f"{words}-{hashlib.sha256(cause.encode(errors='replace')).hexdigest()[:6]}"
