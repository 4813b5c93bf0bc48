"""The files of the site."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import Any

import jinja2

from conformance import Outcome

from ..about import listed
from ..changes import Kind
from ..text import counted
from .backends import Backend
from .causes import Cause
from .folder import Files
from .grids import Subject
from .scores import percent_passing
from .trend import trend_svg

_SYMBOLS = {"pass": "✓", "partial": "◐", "fail": "✗", "unsupported": "∅", "unjudged": "?"}
_KIND_SYMBOLS = {Kind.FAILING: "✗", Kind.UNSUPPORTED: "∅", Kind.UNJUDGED: "?", Kind.FIXED: "✓"}
"""The changes that the first page shows."""


def site_files(backends: Sequence[Backend], unreadable: Sequence[str]) -> Files:
    subjects = sorted(
        {subject for backend in backends for subject in _subjects_of(backend)},
        key=lambda subject: (subject.kind != "op", subject.format, subject.name.casefold()),
    )
    environment = _environment(
        backends=backends,
        subjects=dict.fromkeys(subjects),
        unreadable=unreadable,
        changed=sum((b.changed for b in backends if not b.is_retired), Counter[Kind]()),
        newest=max(backend.history.nights[-1].started for backend in backends),
        trends={b.key: trend_svg(b.history) for b in backends if b.shown.cells and not b.unscored},
    )
    site: dict[str, Callable[[], bytes]] = {}

    def page(path: str, template: str, **context: Any) -> None:
        render = partial(environment.get_template(template).render, root="../" * path.count("/"))
        site[path] = lambda: render(**context).encode(errors="replace")

    for name in ("index.html", "changes.html", "ops.html", "findings.html"):
        page(name, name)
    causes: dict[Subject, dict[str, list[Cause]]] = defaultdict(lambda: defaultdict(list))
    for backend in backends:
        page(backend.page, "backend.html", backend=backend)
        for cause in backend.causes:
            page(cause.page, "finding.html", backend=backend, cause=cause)
            site |= cause.reproducer.files() if cause.reproducer else {}
            for subject in cause.subjects:
                causes[subject][backend.key].append(cause)
    for subject in subjects:
        page(subject.page, "op.html", subject=subject, causes=causes[subject])
    static = files(__package__) / "static"
    return site | {name: (static / name).read_bytes for name in ("site.css", "site.js")}


def _subjects_of(backend: Backend) -> set[Subject]:
    return {*backend.grids, *(subject for cause in backend.causes for subject in cause.subjects)}


def _environment(**site: Any) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(site, Kind=Kind, Outcome=Outcome)
    environment.globals.update(symbols=_SYMBOLS, kind_symbols=_KIND_SYMBOLS)
    environment.filters.update(
        number="{:,}".format,
        counted=counted,
        listed=listed,
        when="{:%Y-%m-%d %H:%M}".format,
        percent=_percent,
        of_bound=_of_bound,
        tally=lambda counts: ", ".join(f"{n:,} {name}" for name, n in counts.items()) or "nothing",
        literal=partial(json.dumps, ensure_ascii=False),
        word=lambda text: "-".join(text.split()),
    )
    return environment


def _percent(states: Counter[str]) -> str:
    """Rounded down, so that only a clean sheet reads as 100%."""
    return f"{math.floor(round(percent_passing(states) * 10, 6)) / 10:.1f}%"


def _of_bound(share: float) -> str:
    return "exact" if share == 0 else "<1%" if share < 0.01 else f"{share:.0%}"
