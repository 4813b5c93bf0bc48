"""`conformance diff`: what changed from one run to another."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path

from conformance import read_run

from .comparison import Comparison
from .text import write


def diff(old: Path, new: Path, everything: bool, allow_known: bool) -> int:
    comparison = Comparison(read_run(old), read_run(new))
    write("".join(f"{line}\n" for line in comparison.lines(everything)))
    return comparison.status(allow_known)


def command(parser: ArgumentParser) -> Callable[..., int]:
    """Print what changed between two runs, and exit 1 on a regression."""
    parser.epilog = (
        "A regression is an item that newly fails, got worse, or is no longer supported. "
        "With none, the exit status is 3 if NEW is incomplete or a lone shard, judged nothing, "
        "has new harness errors, has no item in common with OLD, "
        "lacks a format that OLD ran under the same filters, "
        "or fails in items that an incomplete OLD did not reach."
    )
    parser.add_argument("old", type=Path, metavar="OLD", help="a run's folder or results.jsonl")
    parser.add_argument("new", type=Path, metavar="NEW", help="the same, of the later run")
    parser.add_argument(
        "--all", action="store_true", dest="everything", help="list every item, however many"
    )
    parser.add_argument(
        "--allow-known",
        action="store_true",
        help="do not exit 1 where a known fault that OLD had too now hits other checks",
    )
    return diff
