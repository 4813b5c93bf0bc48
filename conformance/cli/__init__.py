"""The `conformance` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from conformance.casefile.documents import FORMAT_NAMES
from conformance.cli import coverage, editor_schema, lint, ops
from conformance.errors import FileError, HarnessError, UsageError
from conformance.formats import close_formats


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conformance", description="Look at op cases. To run them: pytest --backend=cpu"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("list", help="the described ops")
    command.add_argument("--format", choices=FORMAT_NAMES)
    command.set_defaults(run=ops.list_ops)

    command = commands.add_parser("show", help="an op's params, and a sample model as text")
    command.add_argument("op")
    command.add_argument("--format", choices=FORMAT_NAMES)
    command.add_argument("--opset", type=int)
    command.add_argument("--dtype")
    command.add_argument("--seed", type=int, default=0)
    command.set_defaults(run=ops.show)

    command = commands.add_parser("lint", help="find the mistakes in case files, with no backend")
    command.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    command.set_defaults(run=lint.lint)

    command = commands.add_parser("coverage", help="the cells that are described or left out")
    command.add_argument("results", nargs="?", type=Path, metavar="RUN", help="and what it judged")
    command.set_defaults(run=coverage.coverage)

    command = commands.add_parser("schema", help="a JSON Schema of case files, for editors")
    command.set_defaults(run=editor_schema.print_schema)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = vars(_parser().parse_args(argv))
    try:
        with np.errstate(all="ignore"):
            status = arguments.pop("run")(**arguments)
        sys.stdout.flush()
    except (FileError, HarnessError, UsageError) as error:
        print(f"conformance: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # piped into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        close_formats()
    return status or 0
