"""The harness's side of a backend: sends jobs, and survives whatever the runner does."""

import contextlib
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from conformance.backend.child import START_TIMEOUT, Child, ChildLost
from conformance.backend.interface import Meanwhile, Reply
from conformance.backend.messages import BackendInfo, BackendSpec, Job, Refusal
from conformance.backend.mistakes import stop_at_mistake
from conformance.backend.template import CAN_FORK, Template
from conformance.errors import StartError
from conformance.outcomes import Outcome

DEFAULT_TIMEOUT = 60.0
_HOST = "conformance.backend.host"
_REMEMBERED_CHECKS = 8
_CLOSE_TIMEOUT = 10.0


class Backend:
    """Starts its process at once, so that the runtime loads while the harness does."""

    def __init__(self, spec: BackendSpec, timeout: float) -> None:
        self._spec = spec
        self._timeout = timeout
        self._child: Child | None = None
        self._info: BackendInfo | None = None
        self._warm: set[str] = set()
        self._used: set[str] = set()
        self._template: Template | None = None
        self._gave_outputs = False
        self._canaries: dict[str, Job] = {}
        self._history: deque[object] = deque(maxlen=_REMEMBERED_CHECKS)
        self._launch()

    def _launch(self) -> None:
        self._child = Child(f"{_HOST}:serve", template=self._template_for_restart())
        self._child.send(("start", self._spec))
        self._starting = self._busy = True
        self._warming: str | None = None
        self._warm.clear()
        self._history.clear()

    def _template_for_restart(self) -> Template | None:
        """Only for the formats used so far: a run may never need the others' imports."""
        if self._info is None or not CAN_FORK:
            return None
        preload = self._info.preload
        modules = [module for format in sorted(self._used) for module in preload.get(format, ())]
        if modules and (self._template is None or self._template.modules != [_HOST, *modules]):
            self._close_template()
            self._template = Template([_HOST, *modules], self._info.environment)
        return self._template

    def _close_template(self) -> None:
        if self._template:
            self._template.close()
            self._template = None

    def _set_up_reply(self, child: Child) -> Any:
        try:
            reply = child.receive(START_TIMEOUT)
        except ChildLost as lost:
            reply = Refusal(Outcome.CRASH, str(lost))
        if isinstance(reply, Refusal):
            child.kill()
            self._child = None
            raise StartError(f"backend {self._spec.name} cannot start: {reply.message}")
        self._busy = False
        return reply

    def _ready(self, format: str | None = None) -> Child:
        if self._child is None:
            self._launch()
        assert self._child
        if self._starting:
            self._info = self._set_up_reply(self._child)
            self._starting = False
        if self._warming:
            self._finish_warm_up(self._child)
        if format and format not in self._warm:
            self._begin_warm_up(self._child, format)
            self._finish_warm_up(self._child)
        return self._child

    def expect(self, format: str) -> None:
        """The first format to come is warmed up at once, while the harness loads its own part."""
        if not (self._used or self._warming):
            self._begin_warm_up(self._ready(), format)

    def _begin_warm_up(self, child: Child, format: str) -> None:
        self._busy, self._warming = True, format
        child.send(("warm_up", format))

    def _finish_warm_up(self, child: Child) -> None:
        assert self._warming
        self._set_up_reply(child)
        self._warm.add(self._warming)
        self._used.add(self._warming)
        self._warming = None

    @property
    def info(self) -> BackendInfo:
        if self._info is None:
            self._ready()
        assert self._info
        return self._info

    def run(
        self, jobs: Sequence[Job], labels: Sequence[object], meanwhile: Meanwhile = None
    ) -> list[Reply]:
        replies = self._replies(jobs, labels, meanwhile)
        if self._is_spoiled(jobs, replies):
            self.restart()
            replies = []
            for job in jobs:
                replies += (own := self._replies([job], labels[len(replies) :][: len(job.feeds)]))
                if self._is_spoiled([job], own):
                    self.restart()
        if not self._gave_outputs:
            self._gave_outputs = any(isinstance(reply, list) for reply in replies)
            if not self._gave_outputs:
                stop_at_mistake(self._spec.name, replies)
        return replies

    def _replies(
        self, jobs: Sequence[Job], labels: Sequence[object], meanwhile: Meanwhile = None
    ) -> list[Reply]:
        replies: list[Reply] = []
        while len(replies) < len(labels):
            remaining = _without_first(jobs, len(replies))
            try:
                self._exchange(remaining, labels, replies, None if replies else meanwhile)
            except ChildLost as lost:
                replies.append(self._account_for(lost, _only(jobs, len(replies))))
        return replies

    def _is_spoiled(self, jobs: Sequence[Job], replies: Sequence[Reply]) -> bool:
        """After an error: whether a check that once ran fails too.

        A corrupted heap or a device's sticky error would else be charged to all later checks.
        """
        if not replies:
            return False
        format = jobs[0].model.format
        if format not in self._canaries:
            ran = (place for place, reply in enumerate(replies) if isinstance(reply, list))
            if (place := next(ran, None)) is None:
                return False
            self._canaries[format] = _only(jobs, place)
        if self._child is None or not any(map(_is_error, replies)):
            return False
        again: list[Reply] = []
        with contextlib.suppress(ChildLost):
            self._exchange([self._canaries[format]], ["an earlier check, again"], again)
        return not again or _is_error(again[0])

    def _exchange(
        self,
        jobs: Sequence[Job],
        labels: Sequence[object],
        replies: list[Reply],
        meanwhile: Meanwhile = None,
    ) -> None:
        if self._busy and not (self._starting or self._warming):
            self.restart()  # interrupted: its next reply would be to an earlier request
        child = self._ready(jobs[0].model.format)
        self._busy = True
        child.send(("run", jobs))
        if meanwhile:
            meanwhile()
        try:
            for label in labels[len(replies) :]:
                replies.append(child.receive(self._timeout, len(labels) - len(replies)))
                self._history.append(label)
        except ChildLost:
            self._child = None
            raise
        self._busy = False

    def _account_for(self, lost: ChildLost, job: Job) -> Refusal:
        if lost.timed_out:
            return Refusal(Outcome.TIMEOUT, str(lost))
        before = list(self._history)
        if not before:
            return Refusal(Outcome.CRASH, str(lost))
        try:
            self._exchange([job], ["the same check, alone"], [])
        except ChildLost as again:
            return Refusal(Outcome.CRASH, str(lost if again.timed_out else again))
        self.restart()  # it may have corrupted this process without ending it
        return Refusal(
            Outcome.CRASH,
            f"{lost}\nIt did not crash alone in a fresh process. The checks before it:\n"
            + "\n".join(f"  {label}" for label in before),
        )

    def close(self) -> None:
        try:
            self.restart()
        finally:
            self._close_template()

    @contextlib.contextmanager
    def limited_to(self, seconds: float | None) -> Iterator[None]:
        usual = self._timeout
        self._timeout = min(usual, seconds or usual)
        try:
            yield
        finally:
            self._timeout = usual

    def restart(self) -> None:
        child, self._child = self._child, None
        if child is None:
            return
        try:
            if self._warming or not self._busy:
                child.send(("close", None))
                with contextlib.suppress(ChildLost):
                    if self._warming:
                        child.receive(_CLOSE_TIMEOUT)
                    child.receive(_CLOSE_TIMEOUT)
        finally:
            child.kill()


def _is_error(reply: Reply) -> bool:
    return isinstance(reply, Refusal) and reply.outcome is Outcome.ERROR


def _only(jobs: Sequence[Job], place: int) -> Job:
    """The job of one check."""
    job = _without_first(jobs, place)[0]
    return job._replace(feeds=job.feeds[:1])


def _without_first(jobs: Sequence[Job], answered: int) -> list[Job]:
    remaining = []
    for job in jobs:
        if answered < len(job.feeds):
            remaining.append(job._replace(feeds=job.feeds[answered:]) if answered else job)
        answered = max(answered - len(job.feeds), 0)
    return remaining
