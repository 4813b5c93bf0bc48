"""Cuts an item's checks into the batches that go to a backend."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from conformance.running.checks import Check, Verdict

BATCH_CHECKS = 64
_BATCH_BYTES = 16 << 20
_GROWTH = 4


class Batches:
    def __init__(self, checks: Iterable[Check | Verdict], first: int) -> None:
        self.unbuilt: list[Verdict] = []
        """What stood in the place of checks that could not be built."""
        self._batches = self._cut(checks, first)
        self._ahead: deque[list[Check]] = deque()

    def __iter__(self) -> Iterator[list[Check]]:
        while self._ahead or self.build_ahead():
            yield self._ahead.popleft()

    def build_ahead(self) -> bool:
        """Whether there was another batch."""
        self._ahead.extend(islice(self._batches, 1))
        return bool(self._ahead)

    def _cut(self, checks: Iterable[Check | Verdict], most: int) -> Iterator[list[Check]]:
        batch: list[Check] = []
        size = 0
        for check in checks:
            if isinstance(check, Verdict):
                self.unbuilt.append(check)
                continue
            # Checks of one model stay together, since they test what it keeps between runs.
            is_full = len(batch) >= most and check.model is not batch[-1].model
            if is_full or (size >= _BATCH_BYTES and not check.before):
                yield batch
                batch, size, most = [], 0, min(most * _GROWTH, BATCH_CHECKS)
            batch.append(check)
            size += check.size
        if batch:
            yield batch
