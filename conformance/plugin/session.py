"""Puts together what plans and runs items."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import pytest
from threadpoolctl import threadpool_limits

from conformance.backend.client import Backend
from conformance.backend.messages import BackendInfo
from conformance.findings.grouping import Grouping
from conformance.findings.investigation import Investigator
from conformance.findings.replay import earlier_cases
from conformance.formats import close_formats
from conformance.plugin.fixture import EXECUTOR
from conformance.plugin.request import Request
from conformance.records import Record
from conformance.running.budget import Budget
from conformance.running.claims import Claim, breaks_claim
from conformance.running.execution import Executor
from conformance.running.known_failures import KnownFailures, identity_of
from conformance.running.planning import Planner
from conformance.running.selection import parsed_filters
from conformance.running.settings import Settings


@dataclass(frozen=True)
class Engine:
    request: Request
    planner: Planner
    executor: Executor
    claim: Claim | None
    replayed: Sequence[Path]
    """The regression cases of earlier runs."""

    def completed(self, record: Record, test: str) -> Record:
        """With the keys that only the plugin knows. `test` is the argument that selects it."""
        if self.claim:
            record["claimed"] = self.claim.covers(identity_of(record))
        if record["failures"] or breaks_claim(record):
            words = ["pytest", *self.request.backend_words, *self.request.rerun_words, test]
            record["rerun"] = shlex.join(words)
        return record


def build_engine(config: pytest.Config, request: Request, backend: Backend) -> Engine:
    config.add_cleanup(close_formats)
    # The reference's products are small, and BLAS threads spin on the cores that workers need.
    config.add_cleanup(threadpool_limits(1, "blas").restore_original_limits)
    filters = parsed_filters(request.options)
    info = backend.info
    settings = _settings(request, info, filters)
    shipped = () if request["no-known-failures"] else info.known_failures
    known = KnownFailures(request.paths("known-failures") or shipped, info.versions)
    claim = Claim(request.paths("claim"), info.formats) if request["claim"] else None
    budget, replayed = None, []
    if settings.fuzz_time:
        import_module("conformance.running.fuzzing")  # or the first item would pay for it
        workers = getattr(config, "workerinput", {}).get("workercount", 1)
        budget = Budget(settings.fuzz_time, workers)
        if not request.remote:
            replayed = earlier_cases(Path(request["results"]), request["backend"], known)
    words = shlex.join(request.backend_words)
    grouping = Grouping(Investigator(backend, settings), budget, words, f"pytest {words}")
    executor = config.stash[EXECUTOR] = Executor(backend, settings, known, grouping, budget)
    planner = Planner(settings, info.formats, expect=backend.expect)
    return Engine(request, planner, executor, claim, replayed)


def _settings(request: Request, info: BackendInfo, filters: dict[str, Any]) -> Settings:
    shrink_time = request["shrink-time"]
    return Settings(
        seed=request["seed"],
        level=request["level"] or "standard",
        samples=request["samples"],
        fuzz=request["fuzz"],
        fuzz_time=request["fuzz-time"],
        shrink_time=Settings.shrink_time if shrink_time is None else shrink_time,
        precision=request["precision"] or info.lower_precision,
        narrow_sums=info.narrow_sums,
        backend_names={request["backend"], *info.aliases},
        **filters,
    )
