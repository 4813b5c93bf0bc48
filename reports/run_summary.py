"""`conformance summary`: one run as text, Markdown, a badge or CSV."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from conformance import Run, read_run

from .about import setting, shortfalls, title
from .badge import badge
from .comparison import Comparison
from .findings import finding_groups
from .spreadsheet import as_csv
from .summary import STATES, check_counts, remarks, scores, summary_lines
from .text import one_line, write


def _rendered(template: str, **values: Any) -> str:
    import jinja2  # `conformance --help` loads every command

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(values)


def _caveats(run: Run) -> list[str]:
    ran = {item["format"] for item in run.items}
    return [
        one_line(f"for {format} cases, this backend {caveat}")
        for format, caveat in run.header["caveats"].items()
        if format in ran
    ]


def _as_text(run: Run, comparison: Comparison | None) -> str:
    lines = [f"{title(run)}, {setting(run)}", *map(str, shortfalls(run))]
    lines += summary_lines(run.items)
    lines += [*_caveats(run), *(["", *comparison.lines()] if comparison else [])]
    return "".join(f"{line}\n" for line in lines)


def _as_markdown(run: Run, comparison: Comparison | None) -> str:
    return _rendered(
        "summary.md.jinja",
        title=title(run),
        setting=setting(run),
        shortfalls=shortfalls(run),
        states=STATES,
        scores=scores(run.items),
        checks=check_counts(run.items),
        remarks=remarks(run.items) + _caveats(run),
        groups=finding_groups(run.items),
        comparison=comparison,
    )


def _as_badge(run: Run, comparison: Comparison | None) -> str:
    return _rendered("badge.svg.jinja", badge=badge(run, comparison))


_FORMATS = {"text": _as_text, "markdown": _as_markdown, "badge": _as_badge, "csv": as_csv}


def summary(path: Path, format: str, against: Path | None) -> None:
    run = read_run(path)
    write(_FORMATS[format](run, Comparison(read_run(against), run) if against else None))


def command(parser: ArgumentParser) -> Callable[..., None]:
    """Print a run's scores as text, Markdown for a CI job, an SVG badge or CSV."""
    parser.add_argument("path", type=Path, metavar="RUN", help="a run's folder or results.jsonl")
    parser.add_argument("--format", choices=_FORMATS, default="text", help="default: text")
    parser.add_argument(
        "--against", type=Path, metavar="OLD", help="add the changes since this run"
    )
    return summary
