"""Cuts an item's checks into the batches that go to a backend."""

from collections.abc import Iterator

from conformance.running.checks import Check, Verdict
from conformance.running.items import Item
from conformance.running.settings import Settings

_BATCH_CHECKS = 64
_BATCH_BYTES = 16 << 20


class Batches:
    def __init__(self, item: Item, settings: Settings) -> None:
        self.item = item
        self.unbuilt: list[Verdict] = []
        """What stood in the place of checks that could not be built."""
        self._batches = self._cut(settings)
        self._ahead: list[Check] | Exception | None = None

    def __iter__(self) -> Iterator[list[Check]]:
        while self.build_ahead():
            ahead, self._ahead = self._ahead, None
            if isinstance(ahead, Exception):
                raise ahead
            assert ahead
            yield ahead

    def build_ahead(self) -> bool:
        """Whether there is more. An error waits for its turn, as another item may be running."""
        if self._ahead is None:
            try:
                self._ahead = next(self._batches, None)
            except Exception as error:
                self._ahead = error
        return self._ahead is not None

    def _cut(self, settings: Settings) -> Iterator[list[Check]]:
        batch: list[Check] = []
        size = 0
        for check in self.item.checks(settings):
            if isinstance(check, Verdict):
                self.unbuilt.append(check)
                continue
            # Checks of one model stay together, since they test what it keeps between runs.
            is_full = len(batch) >= _BATCH_CHECKS and check.model is not batch[-1].model
            if is_full or (size >= _BATCH_BYTES and not check.before):
                yield batch
                batch, size = [], 0
            batch.append(check)
            size += check.size
        if batch:
            yield batch
