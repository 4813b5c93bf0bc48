"""All that the pages say of each backend."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from conformance import Outcome, Run, UsageError, read_run

from ..changes import Kind
from ..summary import check_counts, remarks, scores
from .causes import Cause, Causes
from .folder import slug
from .grids import Grid, Subject, grids_of
from .history import History
from .news import News, news_of
from .nights import Night, read_nights

_LATE, _RETIRED = timedelta(hours=36), timedelta(days=14)


@dataclass(frozen=True)
class Backend:
    name: str
    history: History
    idle: timedelta
    """From its last run to the newest of any backend."""
    scores: dict[str, Counter[str]]
    checks: list[tuple[Outcome, int, int]]
    remarks: list[str]
    grids: dict[Subject, Grid]
    causes: list[Cause]
    news: list[News]
    fuzzed: list[Cause]
    """The new failures that only last night's fuzzing found."""

    @cached_property
    def key(self) -> str:
        return slug(self.name)

    @property
    def page(self) -> str:
        return f"backends/{self.key}.html"

    @cached_property
    def shown(self) -> Night:
        return self.history.shown

    @cached_property
    def unscored(self) -> str | None:
        return self.history.why_unscored(self.shown)

    @property
    def is_retired(self) -> bool:
        """It keeps its row, but is no longer news."""
        return self.idle > _RETIRED

    @property
    def is_dated(self) -> bool:
        """Last night gave it no score, so none of its passes may be shown in green."""
        return self.idle > _LATE or self.history.is_dated

    @cached_property
    def changed(self) -> Counter[Kind]:
        """Items, each once however many runs show it. An earlier night's fixes are old news."""
        entries = [entry for news in self.news for entry in news.entries]
        entries = [e for e in entries if not (self.is_dated and e.kind is Kind.FIXED)]
        return Counter(kind for kind, _ in {(e.kind, id) for e in entries for id in e.items})

    @property
    def added_failing(self) -> int:
        """New items with new failures: nothing broke, but someone must look."""
        added = (entry for news in self.news for entry in news.of(Kind.ADDED))
        return sum(len(entry.items) for entry in added if entry.cause and not entry.cause.known)

    @cached_property
    def warnings(self) -> list[str]:
        """Why its row must not be taken as all there is to know."""
        history, lines = self.history, []
        for night in [self.shown, *history.extras]:
            if (why := history.why_unscored(night)) and not (night.is_fuzzing and night.complete):
                lines.append(f"The run of {night.started:%Y-%m-%d %H:%M} has no score ({why}).")
        if self.idle > _LATE:
            lines.append(f"It has not run since {history.nights[-1].started:%Y-%m-%d}.")
        if broken := sum(n for outcome, n, _ in self.checks if outcome is Outcome.HARNESS_ERROR):
            lines.append(f"The harness failed in {broken:,} of its checks, which prove nothing.")
        return lines


class _Unreadable(Exception):
    def __init__(self, night: Night, error: UsageError) -> None:
        self.night, self.error = night, error


def read_backends(root: Path) -> tuple[list[Backend], dict[Path, UsageError]]:
    """Also the runs that could not be read, by folder."""
    unreadable: dict[Path, UsageError] = {}
    nights: dict[str, list[Night]] = defaultdict(list)
    for folder, night in read_nights(root).items():
        if isinstance(night, UsageError):
            unreadable[folder] = night
        else:
            nights[night.backend].append(night)
    starts = [night.started for own in nights.values() for night in own]
    backends = []
    for name, own in sorted(nights.items()):
        while own:
            try:
                backends.append(_backend(name, History(own), max(starts)))
                break
            except _Unreadable as problem:  # in a key that a score does not need
                unreadable[problem.night.folder] = problem.error
                own.remove(problem.night)
    return backends, unreadable


def _in_full(night: Night) -> tuple[Night, Run]:
    try:
        return night, read_run(night.folder)
    except UsageError as error:
        raise _Unreadable(night, error) from None


def _backend(name: str, history: History, newest: datetime) -> Backend:
    """Holds at most two whole runs at a time."""
    causes, news = Causes(name), []
    shown = _in_full(history.shown)
    items = shown[1].items
    causes.add(history.shown, items)
    for night in history.extras:
        extra = _in_full(night)
        causes.add(night, extra[1].items)
        if history.scored and not night.is_fuzzing:
            news.append(news_of(shown, extra, causes, scored=False))
        del extra
    if history.before:
        scored = history.before in history.scored
        news.append(news_of(_in_full(history.before), shown, causes, scored))
    return Backend(
        name,
        history,
        idle=newest - history.nights[-1].started,
        scores=scores(items),
        checks=check_counts(items),
        remarks=remarks(items),
        grids=grids_of(items),
        causes=sorted(causes.by_key.values(), key=lambda cause: (cause.known, -len(cause.items))),
        news=news,
        fuzzed=[cause for cause in causes.by_key.values() if not (cause.known or cause.swept)],
    )
