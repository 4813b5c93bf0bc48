"""What judging needs of a backend, be it a live process or the files that a device left."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from conformance.backend.messages import BackendInfo, Job, Refusal
from conformance.graph_view import GraphView

Reply = list[Any] | GraphView | Refusal
Meanwhile = Callable[[], object] | None
"""Work that may be done while the backend does its own, or left undone."""


class Answering(Protocol):
    @property
    def info(self) -> BackendInfo: ...

    def run(
        self, jobs: Sequence[Job], labels: Sequence[object], meanwhile: Meanwhile = None
    ) -> list[Reply]:
        """One reply for each set of inputs. The labels name those checks, for crash reports."""

    def restart(self) -> None:
        """The next check gets a fresh process."""

    def limited_to(self, seconds: float | None) -> AbstractContextManager[None]:
        """A shorter limit on each check, for a while."""
