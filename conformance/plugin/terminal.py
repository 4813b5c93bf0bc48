"""What a run prints beside pytest's own output."""

import time
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from conformance.errors import short_path
from conformance.plugin.options import spelling
from conformance.plugin.recording import Recording
from conformance.plugin.request import Request
from conformance.runs import RESULTS_FILE
from conformance.text import printable

_SHOWN_RULES = 3
_PROGRESS_SECONDS = 30


class Terminal:
    def __init__(self, config: pytest.Config, request: Request, recording: Recording) -> None:
        self._config, self._request, self._recording = config, request, recording
        self._started: float | None = None
        self._shown = 0.0

    def pytest_report_header(self) -> list[str]:
        request = self._request
        if request.shipped:
            own = [short_path(self._config.rootpath / Path(path)) for path in request.case_paths]
            own += ["ONNX's node cases"] if request["node-cases"] else []
            chosen = " and ".join(["the shipped cases", *own])
            return [f"conformance: no path was given, so running {chosen}"]
        if self._config.args_source is not pytest.Config.ArgsSource.ARGS:
            option = f"{spelling('backend')}={request['backend']}"
            return [f"conformance: running this project's tests; {option} runs the shipped cases"]
        return []

    def _write(self, line: str) -> None:
        if reporter := self._config.pluginmanager.get_plugin("terminalreporter"):
            reporter.write_line(printable(line))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logstart(self) -> None:
        # Not in the header: with workers, only they know the backend.
        if self._started is None and self._recording.writer:
            self._started = time.monotonic()
            if self._config.get_verbosity() >= 0 and not self._config.option.no_header:
                self._write(self._title())

    def _title(self) -> str:
        run = self._recording.run
        versions = ", ".join(" ".join(pair) for pair in run["versions"].items())
        backend = f"{run['backend']} ({versions})" if versions else run["backend"]
        if run["device"]:
            backend += f" on {run['device']}"
        work = f"fuzzing {run['fuzz']} examples an item" if run["fuzz"] else run["level"]
        if run["fuzz_time"]:
            work = f"fuzzing for {run['fuzz_time']:g} s"
        return f"conformance: backend {backend}, {work}, seed {run['seed']}"

    def pytest_runtest_logfinish(self) -> None:
        if not (budget := self._request["fuzz-time"]) or self._started is None:
            return
        recording, elapsed = self._recording, time.monotonic() - self._started
        if elapsed >= self._shown + min(budget / 10, _PROGRESS_SECONDS):
            self._shown = elapsed
            checks = sum(sum(item["counts"].values()) for item in recording.items)
            self._write(
                f"\nfuzzing: {elapsed:.0f} of {budget:g} s, "
                f"{len(recording.items)} of {recording.run['planned']} items, "
                f"{checks} checks, {len(recording.reproducers.folders)} findings"
            )

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        recording, request = self._recording, self._request
        left_out = recording.announcements[0]["left_out"] if recording.announcements else {}
        if not (recording.writer or left_out):
            return
        terminalreporter.section(f"conformance: {request['backend']}, seed {request['seed']}")
        lines = self._summary()
        lines += [f"{format} cases were left out: {why}" for format, why in left_out.items()]
        if unmatched := list(recording.unmatched):
            if len(unmatched) > _SHOWN_RULES and self._config.get_verbosity() < 1:
                unmatched[_SHOWN_RULES:] = [f"and {len(unmatched) - _SHOWN_RULES} more (see -v)"]
            lines.append(f"known-failure rules that matched nothing: {', '.join(unmatched)}")
        if recording.writer:
            lines.append(f"results: {short_path(recording.writer.folder / RESULTS_FILE)}")
        for line in lines:
            terminalreporter.line(printable(line))
        for complaint in recording.complaints:
            terminalreporter.line(printable(complaint), red=True)

    def _summary(self) -> list[str]:
        run, items = self._recording.run, self._recording.items
        lines: list[str] = entry_points(group="conformance.reports")["summary"].load()(items)
        if run["shard"]:
            part, parts = run["shard"]
            lines.append(f"shard {part} of {parts}: {run['planned']} of {run['selected']} items")
            if not self._recording.judged:
                lines[-1] += ", none of them judged"
        if run["precision"]:
            lines.append(f"float32 was judged at the precision of {run['precision']}")
        ran = {item["format"] for item in items}
        caveats = [(format, text) for format, text in run["caveats"].items() if format in ran]
        return lines + [f"for {format} cases, this backend {text}" for format, text in caveats]
