"""Both ends of pytest-xdist. The controller loads no backend, and workers need no shared files."""

import json
import tempfile
from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from conformance.plugin.collection import Collection, records_of
from conformance.plugin.options import REQUEST_KEY
from conformance.plugin.recording import Recording
from conformance.plugin.request import FILE_OPTIONS, Request
from conformance.runs import Record

_CHANNEL_KEY = "conformance_channel"
_FILES_KEY = "conformance_files"
_UNMATCHED_KEY = "conformance_unmatched"
_AGREED = ("versions", "precision", "harness", "corpus")
_SentFiles = dict[str, list[tuple[str, str, bytes]]]
"""By option: the folder and the name of each file, which its rules go by, and its bytes."""


def will_be_used(config: pytest.Config) -> bool:
    option = config.option
    return getattr(option, "dist", "no") != "no" and bool(option.tx) and not option.collectonly


class Controller:
    def __init__(self, config: pytest.Config, request: Request, recording: Recording) -> None:
        remote = any(spec.rpartition("*")[2] != "popen" for spec in config.option.tx)
        self._request, self._recording = replace(request, remote=remote), recording
        self._files = _files_to_send(request) if remote else None
        self._unmatched: list[str] = []
        recording.unmatched_in = self._unmatched_in
        if remote and config.option.maxworkerrestart is None:
            # A machine that was lost cannot be reached again, and trying ends in a traceback.
            config.option.maxworkerrestart = "0"

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self) -> Generator[None]:
        from execnet import HostNotFound

        try:
            return (yield)
        except (HostNotFound, ConnectionError) as error:
            raise pytest.UsageError(f"cannot reach a worker: {error}") from None

    def pytest_configure_node(self, node: Any) -> None:
        channel = node.gateway.newchannel()
        # Messages keep their order, so this comes in before the worker's ids and reports do.
        channel.setcallback(lambda text: self._recording.announcements.append(json.loads(text)))
        sent = {REQUEST_KEY: self._request.as_text(), _FILES_KEY: self._files}
        node.workerinput |= {**sent, _CHANNEL_KEY: channel}

    def pytest_xdist_node_collection_finished(self) -> None:
        for other in self._recording.announcements[1:]:
            for key in _AGREED:
                if (theirs := other["run"][key]) != (ours := self._recording.run[key]):
                    raise pytest.UsageError(f"the workers differ in {key}: {ours} and {theirs}")
        self._recording.begin_if_planned()

    def pytest_testnodedown(self, node: Any, error: object) -> None:
        self._unmatched += getattr(node, "workeroutput", {}).get(_UNMATCHED_KEY, ())
        if error and not hasattr(node, "workeroutput"):
            self._recording.lost = f"worker {node.gateway.id} was lost"

    def _unmatched_in(self, records: Sequence[Record]) -> list[str]:
        used = {failure.get("rule") for record in records for failure in record["failures"]}
        return sorted(set(self._unmatched) - used)


def _files_to_send(request: Request) -> _SentFiles:
    from conformance.casefile.discovery import files_at
    from conformance.running.claims import Claim
    from conformance.running.known_failures import KnownFailures

    # Read here too, so that a mistake is named by the path that the user knows.
    KnownFailures(request.paths("known-failures"), {})
    if request["claim"]:
        Claim(request.paths("claim"))
    return {
        option: [(f.parent.name, f.name, f.read_bytes()) for f in files_at(request.paths(option))]
        for option in FILE_OPTIONS
        if request[option]
    }


def received_request(config: pytest.Config) -> Request:
    sent = config.workerinput  # type: ignore[attr-defined]
    request = Request(**json.loads(sent[REQUEST_KEY]))
    if not request.remote:
        return request
    scratch = tempfile.TemporaryDirectory(prefix="conformance-")
    config.add_cleanup(scratch.cleanup)
    options = dict(request.options)
    for option, files in sent[_FILES_KEY].items():
        # An empty folder of rules still stands in place of the shipped ones.
        Path(scratch.name, option).mkdir()
        options[option] = [] if files else [str(Path(scratch.name, option))]
        for number, (folder, name, data) in enumerate(files):
            path = Path(scratch.name, option, str(number), folder, name)
            path.parent.mkdir(parents=True)
            path.write_bytes(data)
            options[option].append(str(path))
    return replace(request, options=options, folder=str(config.invocation_params.dir))


class Worker:
    def __init__(self, config: Any, collection: Collection) -> None:
        self._collection, self._output = collection, config.workeroutput
        self._records: list[Record] = []
        channel = config.workerinput[_CHANNEL_KEY]
        collection.announce = lambda facts: channel.send(json.dumps(facts))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._records += records_of(report)

    def pytest_sessionfinish(self) -> None:
        self._output[_UNMATCHED_KEY] = self._collection.unmatched_in(self._records)
