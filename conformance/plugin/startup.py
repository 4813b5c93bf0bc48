"""Gives each process its parts: one records the run, and that one or its workers run the items."""

import functools
import gc
from typing import TYPE_CHECKING

import pytest

from conformance.backend.client import DEFAULT_TIMEOUT, Backend
from conformance.backend.collector import lasting
from conformance.errors import FileError, StartError, UsageError
from conformance.plugin import workers
from conformance.plugin.collection import Collection
from conformance.plugin.junit import JunitProperties
from conformance.plugin.options import REQUEST_KEY
from conformance.plugin.recording import Recording
from conformance.plugin.request import Request, request_of
from conformance.plugin.terminal import Terminal
from conformance.text import printable

if TYPE_CHECKING:
    from conformance.plugin.session import Engine

_USUAL_MARKS = ("nightly", "precommit")
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""More than a batch of checks holds, so that most are freed before any collection sees them."""
_MISTAKES = StartError, FileError, UsageError


def start(config: pytest.Config) -> None:
    for mark in _USUAL_MARKS:
        config.addinivalue_line("markers", f"{mark}: a mark of conformance cases")
    try:
        if REQUEST_KEY in getattr(config, "workerinput", {}):
            parts = _worker_parts(config)
        else:
            parts = _recording_parts(config)
    except _MISTAKES as error:
        raise pytest.UsageError(printable(str(error))) from None
    for part in parts:
        config.pluginmanager.register(part)


def _worker_parts(config: pytest.Config) -> list[object]:
    request = workers.received_request(config)
    collection = Collection(request, functools.partial(_engine, config, request))
    return [collection, workers.Worker(config, collection)]


def _recording_parts(config: pytest.Config) -> list[object]:
    request = request_of(config)
    recording = Recording(config, request)
    junit = [JunitProperties(recording)] if getattr(config.option, "xmlpath", None) else []
    parts = [*junit, Terminal(config, request, recording), recording]
    if workers.will_be_used(config):
        return [*parts, workers.Controller(config, request, recording)]
    collection = Collection(request, functools.partial(_engine, config, request))
    collection.announce = recording.announcements.append
    recording.unmatched_in = collection.unmatched_in
    if collection.needs_engine:
        collection.engine()
    return [*parts, collection]


def _engine(config: pytest.Config, request: Request) -> Engine:
    """The runner's process starts first, and loads while the engine does."""
    if request.asked:
        config.add_cleanup(functools.partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        with lasting(freeze=request.asked):
            backend = Backend(request.spec, request["check-timeout"] or DEFAULT_TIMEOUT)
            config.add_cleanup(backend.close)

            from conformance.plugin.session import build_engine

            return build_engine(config, request, backend)
    except _MISTAKES as error:
        raise pytest.UsageError(printable(str(error))) from None
