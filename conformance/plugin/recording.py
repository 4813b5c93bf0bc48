"""The hooks of the controlling process: results.jsonl, the header, the summary, the exit status."""

import json
import time
from collections.abc import Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import pytest

from conformance.backend.messages import BackendSpec
from conformance.errors import short_path
from conformance.findings.finding import REPRO_FOLDER
from conformance.outcomes import Outcome
from conformance.plugin.collection import LEFT_OUT_KEY, RECORD_ATTRIBUTE
from conformance.running.execution import Executor, Record
from conformance.running.planning import Planner
from conformance.running.results import ResultsWriter, run_record
from conformance.runs import RESULTS_FILE

SEED_KEY = "conformance_seed"
_SHOWN_RULES = 3
_PROGRESS_SECONDS = 30


def results_folder(config: pytest.Config) -> Path:
    given = config.option.conformance_results or "conformance-results"
    return config.invocation_params.dir / Path(given)


class Recording:
    def __init__(
        self,
        config: pytest.Config,
        spec: BackendSpec,
        executor: Executor,
        planner: Planner,
        chosen: str | None,
    ) -> None:
        self._config, self._spec, self._chosen = config, spec, chosen
        self._executor, self._settings = executor, executor.settings
        self._info = executor.backend.info
        self._left_out = planner.left_out
        self._writer: ResultsWriter | None = None
        self._planned = 0
        self._items: list[Record] = []
        self._reproducers: dict[str, str] = {}
        self._started = self._shown = 0.0
        self._complaints: list[str] = []

    def pytest_report_header(self) -> list[str]:
        settings = self._settings
        versions = ", ".join(" ".join(pair) for pair in self._info.versions.items())
        work = f"fuzzing {settings.fuzz} examples an item" if settings.fuzz else settings.level
        if settings.fuzz_time:
            work = f"fuzzing for {settings.fuzz_time:g} s"
        backend = f"{self._spec.name} ({versions})" if versions else self._spec.name
        if self._info.device:
            backend += f" on {self._info.device}"
        lines = [f"conformance: backend {backend}, {work}, seed {settings.seed}"]
        if self._chosen:
            lines.append(f"conformance: no path was given, so running {self._chosen}")
        return lines

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self) -> None:
        self._executor.backend.close()  # the workers need the device

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[SEED_KEY] = self._settings.seed

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._left_out.update(getattr(node, "workeroutput", {}).get(LEFT_OUT_KEY, {}))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._begin(ids)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._begin([item.nodeid for item in session.items])

    def _begin(self, ids: Sequence[str]) -> None:
        config, settings = self._config, self._settings
        if self._writer or config.option.collectonly:
            return
        paths = [path for id in ids if not (path := id.partition("::")[0]).endswith(".py")]
        self._planned, self._started = len(paths), time.monotonic()
        files = {(config.rootpath / path).resolve() for path in set(paths)}
        expressions = {"keyword": config.option.keyword, "marks": config.option.markexpr}
        run = run_record(self._spec, self._info, settings, files, self._planned, expressions)
        parent = results_folder(config)
        try:
            self._writer = ResultsWriter(parent, run)
        except OSError as error:
            pytest.exit(
                f"cannot write results to {short_path(parent)}: {error}",
                pytest.ExitCode.USAGE_ERROR,
            )

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._writer and (text := getattr(report, RECORD_ATTRIBUTE, None)):
            record = json.loads(text)
            for failure in record["failures"]:
                self._write_reproducer(failure, self._writer)
            self._writer.write(record)
            self._items.append(record)
            self._show_progress()

    def _write_reproducer(self, failure: Record, writer: ResultsWriter) -> None:
        """Workers may each have looked into the same group, and the first one's folder stands."""
        finding = failure.get("finding", {})
        name, files = finding.pop("folder", None), finding.pop("files", None)
        if files and failure["group"] not in self._reproducers:
            writer.write_folder(f"{REPRO_FOLDER}/{name}", files)
            self._reproducers[failure["group"]] = f"{REPRO_FOLDER}/{name}"
        failure["repro"] = self._reproducers.get(failure.get("group", ""))

    def _show_progress(self) -> None:
        budget, elapsed = self._settings.fuzz_time, time.monotonic() - self._started
        reporter = self._config.pluginmanager.get_plugin("terminalreporter")
        if budget and reporter and elapsed >= self._shown + min(budget / 10, _PROGRESS_SECONDS):
            self._shown = elapsed
            checks = sum(sum(item["counts"].values()) for item in self._items)
            reporter.write_line(
                f"\nfuzzing: {elapsed:.0f} of {budget:g} s, {len(self._items)} of {self._planned} "
                f"items, {checks} checks, {len(self._reproducers)} findings"
            )

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._writer is None:
            return
        interrupted = session.exitstatus not in (0, 1, pytest.ExitCode.NO_TESTS_COLLECTED)
        self._writer.close(complete=not interrupted and len(self._items) >= self._planned)
        if not any(Outcome(name).is_judged for item in self._items for name in item["counts"]):
            self._complaints.append("nothing was judged, so this run proves nothing")
        if self._unmatched_rules() and self._config.option.conformance_strict_known_failures:
            self._complaints.append("a known-failure rule matched nothing")
        if self._complaints and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _unmatched_rules(self) -> list[str]:
        return self._executor.known.unmatched(self._items)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._writer is None and not self._left_out:
            return
        terminalreporter.section(f"conformance: {self._spec.name}, seed {self._settings.seed}")
        lines = entry_points(group="conformance.reports")["summary"].load()(self._items)
        if precision := self._settings.precision:
            lines.append(f"float32 was judged at the precision of {precision}")
        ran = {item["format"] for item in self._items}
        lines += [
            f"for {format} cases, this backend {caveat}"
            for format, caveat in self._info.caveats.items()
            if format in ran
        ]
        lines += [f"{format} cases were left out: {why}" for format, why in self._left_out.items()]
        if unmatched := self._unmatched_rules():
            if len(unmatched) > _SHOWN_RULES and self._config.get_verbosity() < 1:
                unmatched[_SHOWN_RULES:] = [f"and {len(unmatched) - _SHOWN_RULES} more (see -v)"]
            lines.append(f"known-failure rules that matched nothing: {', '.join(unmatched)}")
        if self._writer:
            lines.append(f"results: {short_path(self._writer.folder / RESULTS_FILE)}")
        for line in lines:
            terminalreporter.line(line)
        for complaint in self._complaints:
            terminalreporter.line(complaint, red=True)
