"""`conformance lint`: loads case files and builds models from them, with no backend."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from conformance.cli.walking import case_files
from conformance.errors import FileError, Location
from conformance.runner import FORMAT_NAMES
from conformance.running.checks import Verdict
from conformance.running.items import Skip
from conformance.running.planning import Planner
from conformance.running.settings import Settings

_SETTINGS = Settings(samples=3)


def lint(paths: Sequence[Path]) -> int:
    files = case_files(paths)
    planner = Planner(_SETTINGS, FORMAT_NAMES)
    mistakes = 0
    for file in files:
        for mistake in dict.fromkeys(_mistakes(file, planner)):
            mistakes += 1
            print(mistake)
    for format, reason in planner.left_out.items():
        print(f"{format} cases were left out: {reason}")
    print(f"files: {len(files)}, mistakes: {mistakes}")
    return 1 if mistakes else 0


def _mistakes(file: Path, planner: Planner) -> Iterator[str]:
    try:
        items = planner.file_items(file)
    except FileError as error:
        yield str(error)
        return
    reported = set()
    for item in items:
        if item.line in reported:
            continue  # one mistake for a case, not one for each of its cells
        try:
            broken = next((c for c in item.checks(_SETTINGS) if isinstance(c, Verdict)), None)
            if broken:
                cause = f"{item.identity.id}: {broken.message}, with {json.dumps(broken.params)}"
                raise FileError(Location(file, item.line), cause)
        except Skip:
            continue
        except FileError as error:
            reported.add(item.line)
            yield str(error)


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Find the mistakes in case files, with no backend."""
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    return lint
