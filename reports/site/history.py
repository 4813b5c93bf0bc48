"""A backend's runs: which ones make its trend, and which others are news."""

from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property

from .nights import Night

_USUAL_SPAN = timedelta(days=14)
_ONE_NIGHT = timedelta(hours=12)
_MOST_EXTRAS = 16


class History:
    def __init__(self, nights: Iterable[Night]) -> None:
        self.nights = sorted(nights, key=lambda night: (night.started, night.name))
        self._merged = _merged_shards(self.nights)
        self._sweeps = [n for n in self.nights if not n.is_fuzzing and n not in self._merged]
        self.scored = _like_the_usual([night for night in self._sweeps if not night.why_no_score])
        """Oldest first, as are the `nights`: the complete sweeps of the usual selection."""
        self.missed = [night for night in self._sweeps if night not in self.scored]
        """The sweeps that leave no point in the trend."""
        self.shown = (self.scored or [n for n in self._sweeps if n.reached] or self.nights)[-1]
        """The run whose cells the pages show."""

    @cached_property
    def before(self) -> Night | None:
        """The score before the one shown. Failing that, any sweep can show that something broke."""
        shown = self.shown
        earlier = [
            night
            for night in self._sweeps
            if night.started < shown.started and night.judged and not shown.is_fuzzing
            if not (night.is_shard and shown.is_shard) or night.agrees(shown, "shard")
        ]
        return next(reversed(self.scored[:-1] or earlier), None)

    @cached_property
    def extras(self) -> list[Night]:
        """Newest first: the sweeps since the last score, and the last night's fuzzing."""
        since = self.shown.started - (timedelta() if self.scored else _ONE_NIGHT)
        sweeps = [night for night in reversed(self.missed) if night.started >= since]
        fuzzing = [n for n in reversed(self.nights) if n.is_fuzzing and n not in self._merged]
        fuzzing = [n for n in fuzzing if fuzzing[0].started - n.started < _ONE_NIGHT]
        fuzzing = [n for n in fuzzing if not self.before or n.started > self.before.started]
        extras = sweeps[:_MOST_EXTRAS] + fuzzing[:_MOST_EXTRAS]
        return [night for night in extras if night is not self.shown]

    @cached_property
    def is_dated(self) -> bool:
        """Whether the last night gave no score. A side run beside a score does not date it."""
        later = [night for night in self.missed if night.started >= self.shown.started]
        return not self.scored or any(
            night.why_no_score or night.started - self.shown.started > _ONE_NIGHT for night in later
        )

    def why_unscored(self, night: Night) -> str | None:
        if night in self.scored:
            return None
        if night.is_shard:
            return f"{night.why_no_score}, {'merged' if night in self._merged else 'not merged'}"
        return night.why_no_score or f"another selection: {night.unlike(self.shown)}"


def _merged_shards(nights: list[Night]) -> set[Night]:
    """A merged run starts when the first of its parts did."""
    shards = [night for night in nights if night.is_shard]
    merged: set[Night] = set()
    for whole in (night for night in nights if not night.is_shard):
        parts = [
            shard
            for shard in shards
            if timedelta() <= shard.started - whole.started < _ONE_NIGHT
            and shard.agrees(whole, "selection", "seed", "versions", "fuzz", "fuzz_time")
        ]
        if parts and parts[0].started == whole.started:
            merged.update({tuple(part.header["shard"]): part for part in parts[::-1]}.values())
    return merged


def _like_the_usual(sweeps: list[Night]) -> list[Night]:
    """The usual selection is the commonest of the widest recent ones, never a quick run."""
    recent = [n for n in reversed(sweeps) if sweeps[-1].started - n.started <= _USUAL_SPAN]
    if not recent:
        return []
    widest = max(recent, key=lambda night: night.size)
    wide = [night for night in recent if night.is_as_wide_as(widest)]
    usual = max(wide, key=lambda night: sum(map(night.is_like, wide)))
    return [night for night in sweeps if night.is_like(usual)]
