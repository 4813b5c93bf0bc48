"""The `conformance` command. Each of its commands is an entry point of `conformance.commands`."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.metadata import entry_points

from conformance.errors import FileError, HarnessError, StartError, UsageError
from conformance.text import say


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """An entry point adds its arguments to a parser, and returns the function that takes them."""
    parser = argparse.ArgumentParser(
        prog="conformance", description="Op cases and their runs. To run them: pytest --backend=cpu"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    registered = entry_points(group="conformance.commands")
    # Only the chosen one is loaded: comparing two runs should not wait for onnx.
    for name in [chosen] if chosen in registered.names else sorted(registered.names):
        declare = registered[str(name)].load()
        command = commands.add_parser(str(name), help=declare.__doc__, description=declare.__doc__)
        command.set_defaults(run=declare(command))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    arguments = vars(_parser(next(iter(argv), None)).parse_args(argv))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # NumPy's: overflow and NaN are ordinary events here.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            status = arguments.pop("run")(**arguments)
        sys.stdout.flush()
    except (FileError, HarnessError, StartError, UsageError) as error:
        say(f"conformance: {error}")
        return 2
    except BrokenPipeError:  # piped into `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    finally:
        if formats := sys.modules.get("conformance.formats"):
            formats.close_formats()
    return status or 0
