"""A backend's score over time, as SVG for a page to hold."""

# mypy: disable-error-code="no-untyped-call"
import io
import math
import warnings
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from itertools import pairwise
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from .history import History
from .nights import Night
from .scores import percent_passing

# Drawn in these colours, which then give way to the page's, light or dark.
_INK, _LINE, _MARK = "#000000", "#0000ff", "#808080"
_PAGE_COLORS = {_INK: "var(--text)", _LINE: "var(--link)", _MARK: "var(--faint)"}
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "trend",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _MARK,
    "timezone": "UTC",
}
_LABEL_LENGTH = 24
_CHARACTER_WIDTH = 0.019
"""In a version's label, as a share of the axis."""


def trend_svg(history: History) -> Markup:
    with matplotlib.rc_context(), warnings.catch_warnings(action="ignore"):  # of missing glyphs
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        figure = Figure(figsize=(4.4, 2.5))
        _draw(figure.add_axes((0.14, 0.17, 0.84, 0.67)), history)
        buffer = io.StringIO()
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(buffer, format="svg", transparent=True, metadata=metadata)
    svg = "<svg" + buffer.getvalue().partition("<svg")[2]
    for drawn, themed in _PAGE_COLORS.items():
        svg = svg.replace(f": {drawn}", f": {themed}")
    return Markup(svg)  # matplotlib escapes the text that it draws


def _draw(axes: Axes, history: History) -> None:
    scored = history.scored
    _plot(axes, scored, lambda night: night.cells, "o-")
    _plot(axes, scored, lambda night: night.claimed, "s--")
    unscored = [night.started for night in history.missed]
    axes.plot(
        date2num(unscored), [0.04] * len(unscored), "x", color=_INK, markersize=5,
        transform=axes.get_xaxis_transform(), gid="unscored",
    )  # fmt: skip
    first, last = history.nights[0].started, history.nights[-1].started
    margin = (last - first) * 0.06 or timedelta(days=1)
    axes.set_xlim(date2num(first - margin), date2num(last + margin))
    low, high = axes.get_ylim()
    room = max(high - low, 1) * 0.25
    axes.set_ylim(low - room, high + room)
    ticks = MaxNLocator(4, steps=[1, 2, 5, 10]).tick_values(*axes.get_ylim())
    axes.set_yticks([t for t in ticks if max(0, low - room) <= t <= min(100, high + room)])
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}%"))
    axes.grid(axis="y", color=_MARK, alpha=0.25)
    locator = AutoDateLocator(minticks=2, maxticks=6)
    axes.xaxis.set_major_locator(locator)
    axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))
    _mark_versions(axes, scored)


def _plot(
    axes: Axes, nights: list[Night], cells: Callable[[Night], Counter[str]], style: str
) -> None:
    """The line breaks where the items changed: a step there is not the backend's doing."""
    stretches: list[list[Night]] = []
    for night in filter(cells, nights):
        if not stretches or not night.has_items_of(stretches[-1][-1]):
            stretches.append([])
        stretches[-1].append(night)
    for stretch in stretches:
        days = date2num([night.started for night in stretch])
        percents = [percent_passing(cells(night)) for night in stretch]
        size = 4 if len(nights) < 30 else 2
        axes.plot(days, percents, style, color=_LINE, markersize=size, linewidth=1.3)


def _mark_versions(axes: Axes, scored: list[Night]) -> None:
    """Every change gets a line. Labels take two rows, and the newest get the room."""
    marks = [(scored[0], scored[0].header["versions"].items())] + [
        (new, new.header["versions"].items() - old.header["versions"].items())
        for old, new in pairwise(scored)
    ]
    left, right = axes.get_xlim()
    taken_from = [math.inf, math.inf]
    for night, versions in reversed([mark for mark in marks if mark[1]]):
        day = date2num(night.started)
        label = ", ".join(" ".join(pair) for pair in sorted(versions))
        if len(label) > _LABEL_LENGTH:
            label = ", ".join(version for _, version in sorted(versions))[:_LABEL_LENGTH]
        half = len(label) * _CHARACTER_WIDTH / 2
        middle = min(max((day - left) / (right - left), half - 0.1), 1 - half)
        row = next((row for row, start in enumerate(taken_from) if middle + half < start), None)
        top = 1.0 if row is None else 1.02 + 0.1 * row
        axes.axvline(day, 0, top, color=_MARK, linestyle=":", linewidth=1, clip_on=False)
        if row is not None:
            axes.text(middle, top + 0.01, label, transform=axes.transAxes, ha="center", size=8)
            taken_from[row] = middle - half
