"""`conformance report`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from conformance import UsageError


def command(parser: argparse.ArgumentParser) -> Callable[..., None]:
    """Build a static dashboard from all runs under a folder."""
    parser.add_argument("runs", metavar="DIR", type=Path, help="holds runs, at any depth")
    parser.add_argument(
        "--out", metavar="SITE", type=Path, required=True, help="the folder to write the site in"
    )
    return report


def report(runs: Path, out: Path) -> None:
    # `conformance --help` loads this module, and should not wait for matplotlib.
    from .backends import read_backends
    from .folder import write_site
    from .pages import site_files

    if not runs.is_dir():
        raise UsageError(f"{runs} is not a folder")
    backends, unreadable = read_backends(runs)
    for error in unreadable.values():
        print(f"conformance: {error}", file=sys.stderr)
    if not backends:
        raise UsageError(f"{runs} holds no run that can be read")
    names = [folder.relative_to(runs).as_posix() for folder in unreadable]
    write_site(out, site_files(backends, names))
    count = sum(len(backend.history.nights) for backend in backends)
    print(f"{out / 'index.html'}: backends {len(backends)}, runs {count}")
