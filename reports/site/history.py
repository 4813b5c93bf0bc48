"""A backend's runs: which ones make its trend, and which others are news."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from .nights import Night

_USUAL_SPAN = timedelta(days=14)
_ONE_NIGHT = timedelta(hours=12)
_MOST_EXTRAS = 16


@dataclass(frozen=True)
class History:
    nights: list[Night]
    """Oldest first, as in `scored`."""
    scored: list[Night]
    """The complete sweeps of its usual selection."""

    @property
    def shown(self) -> Night:
        """The run whose cells the pages show."""
        sweeps = [night for night in self.nights if not night.is_fuzzing and night.reached]
        return (self.scored or sweeps or self.nights)[-1]

    @property
    def before(self) -> Night | None:
        return self.scored[-2] if len(self.scored) > 1 else None

    @property
    def extras(self) -> list[Night]:
        """Newest first: the sweeps since the last score, and the last night's fuzzing."""
        others = [n for n in reversed(self.nights) if n is not self.shown and not self._merged(n)]
        since = self.shown.started - (timedelta() if self.scored else _ONE_NIGHT)
        sweeps = [n for n in others if not n.is_fuzzing and n.started >= since]
        fuzzing = [n for n in others if n.is_fuzzing]
        fuzzing = [n for n in fuzzing if fuzzing[0].started - n.started < _ONE_NIGHT]
        fuzzing = [n for n in fuzzing if not self.before or n.started > self.before.started]
        return sweeps[:_MOST_EXTRAS] + fuzzing[:_MOST_EXTRAS]

    def why_unscored(self, night: Night) -> str | None:
        if night in self.scored:
            return None
        if self._merged(night):
            return f"{night.shortfall}, merged"
        return night.shortfall or "another selection"

    def is_missed(self, night: Night) -> bool:
        """Whether it is a sweep that left no point in the trend."""
        return not (night in self.scored or night.is_fuzzing or self._merged(night))

    def stands_alone(self, night: Night) -> bool:
        """Whether it came in place of a scored run, and not as a side run on the same night."""
        return (
            not night.complete or night.is_shard or night.started - self.shown.started > _ONE_NIGHT
        )

    def _merged(self, night: Night) -> bool:
        return night.is_shard and any(night.is_part_of(whole) for whole in self.nights)


def history_of(nights: Iterable[Night]) -> History:
    ordered = sorted(nights, key=lambda night: (night.started, night.name))
    sweeps = [night for night in ordered if not night.shortfall]
    return History(ordered, _like_the_usual(sweeps) if sweeps else [])


def _like_the_usual(sweeps: list[Night]) -> list[Night]:
    """The usual selection is the commonest of the widest recent ones: a quick run cannot pose."""
    recent = [n for n in reversed(sweeps) if sweeps[-1].started - n.started <= _USUAL_SPAN]
    widest = max(recent, key=lambda night: night.size)
    wide = [night for night in recent if night.is_as_wide_as(widest)]
    usual = max(wide, key=lambda night: sum(map(night.is_like, wide)))
    return [night for night in sweeps if night.is_like(usual)]
