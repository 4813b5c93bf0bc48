"""Reads the options, chooses what to run, and registers the parts of the plugin."""

import secrets
import shlex
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from conformance.backend.client import Backend
from conformance.backend.messages import BackendSpec
from conformance.casefile.catalog import shipped_folder
from conformance.errors import short_path
from conformance.findings.grouping import Grouping
from conformance.findings.investigation import Investigator
from conformance.findings.replay import earlier_cases
from conformance.formats import close_formats
from conformance.plugin.collection import Collection
from conformance.plugin.failure_text import Rerun
from conformance.plugin.fixture import EXECUTOR
from conformance.plugin.options import destination
from conformance.plugin.recording import SEED_KEY, Recording, results_folder
from conformance.running.budget import Budget
from conformance.running.execution import Executor
from conformance.running.known_failures import KnownFailures
from conformance.running.planning import Planner
from conformance.running.selection import FILTERS, parsed_filters
from conformance.running.settings import Settings

_USUAL_MARKS = ("nightly", "precommit")


def register(config: pytest.Config, spec: BackendSpec, backend: Backend) -> None:
    config.add_cleanup(close_formats)
    # The reference's products are small, and BLAS threads spin on the cores that workers need.
    config.add_cleanup(threadpool_limits(1, "blas").restore_original_limits)
    settings = _settings(config)
    info = backend.info
    settings = replace(
        settings,
        narrow_sums=info.narrow_sums,
        precision=settings.precision or info.lower_precision,
        backend_names={spec.name, *info.aliases},
    )
    option = config.option
    rule_files = [Path(path) for path in option.conformance_known_failures or ()]
    if option.conformance_no_known_failures and rule_files:
        raise pytest.UsageError("give a known-failure file or drop the list, not both")
    shipped = () if option.conformance_no_known_failures else info.known_failures
    known = KnownFailures(rule_files or shipped, info.versions)
    for mark in _USUAL_MARKS:
        config.addinivalue_line("markers", f"{mark}: a mark of conformance cases")
    chosen = _choose_paths(config)
    planner = Planner(settings, info.formats)
    rerun, budget, replayed = Rerun(config, spec, settings), None, []
    if settings.fuzz_time:
        import_module("conformance.running.fuzzing")  # or the first item would pay for it
        budget = Budget(
            settings.fuzz_time, getattr(config, "workerinput", {}).get("workercount", 1)
        )
        replayed = earlier_cases(results_folder(config), spec.name, known)
        config.args[:0] = map(str, replayed)
    command = shlex.join(["pytest", *rerun.backend])
    grouping = Grouping(Investigator(backend, settings), budget, shlex.join(rerun.backend), command)
    executor = Executor(backend, settings, known, grouping, budget)
    config.stash[EXECUTOR] = executor
    config.pluginmanager.register(Collection(planner, executor, rerun, replayed))
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Recording(config, spec, executor, planner, chosen))


def _choose_paths(config: pytest.Config) -> str | None:
    """With no path given, run the shipped cases and those of `case_paths`. Says what it chose."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return None
    own: list[Path] = config.getini("case_paths")
    config.args[:] = [str(path) for path in (shipped_folder(), *own)]
    return " and ".join(["the shipped cases", *map(short_path, own)])


def _settings(config: pytest.Config) -> Settings:
    option = config.option
    fuzz, fuzz_time = option.conformance_fuzz, option.conformance_fuzz_time
    if sum(map(bool, (fuzz, fuzz_time, option.conformance_samples))) > 1:
        raise pytest.UsageError("give one of --fuzz, --fuzz-time and --samples")
    seed = getattr(config, "workerinput", {}).get(SEED_KEY, option.conformance_seed)
    if seed is None:
        seed = secrets.randbelow(10**9) if fuzz or fuzz_time else 0
    shrink_time = option.conformance_shrink_time
    return Settings(
        seed=seed,
        level=option.conformance_level or "standard",
        samples=option.conformance_samples,
        fuzz=fuzz,
        fuzz_time=fuzz_time,
        shrink_time=Settings.shrink_time if shrink_time is None else shrink_time,
        precision=option.conformance_precision,
        **parsed_filters({name: getattr(option, destination(name)) for name in FILTERS}),
    )
