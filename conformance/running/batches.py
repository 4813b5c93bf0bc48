"""Cuts an item's checks into the batches that go to a backend."""

from collections.abc import Callable, Iterable, Iterator

from conformance.running.checks import Check, Verdict

_Batch = list[Check | Verdict]
_BATCH_CHECKS = 64
_BATCH_BYTES = 16 << 20


class Batches:
    def __init__(self, checks: Callable[[], Iterable[Check | Verdict]]) -> None:
        self._batches = _cut(checks)
        self._ahead: _Batch | Exception | None = None

    def __iter__(self) -> Iterator[_Batch]:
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


def _cut(checks: Callable[[], Iterable[Check | Verdict]]) -> Iterator[_Batch]:
    batch: _Batch = []
    size, model = 0, None
    for check in checks():
        if isinstance(check, Check):
            # Checks of one model stay together, since they test what it keeps between runs.
            is_full = len(batch) >= _BATCH_CHECKS and check.model is not model
            if is_full or (size >= _BATCH_BYTES and not check.before):
                yield batch
                batch, size = [], 0
            size, model = size + check.size, check.model
        batch.append(check)
    if batch:
        yield batch
