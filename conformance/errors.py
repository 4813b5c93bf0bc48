"""Errors that are shown to users as one message, with no traceback."""

import difflib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


def short_path(path: Path, start: Path | None = None) -> str:
    """Relative to the folder `start` (by default the current one) if it lies inside that."""
    path, start = Path(os.path.normpath(path.absolute())), start or Path.cwd()
    return (path.relative_to(start) if path.is_relative_to(start) else path).as_posix()


@dataclass(frozen=True)
class Location:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{short_path(self.path)}:{self.line}"


class FileError(Exception):
    """A mistake in a case file or a known-failure file."""

    def __init__(self, location: Location, cause: str) -> None:
        super().__init__(location, cause)
        self.location = location
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.location}: {self.cause}"


class HarnessError(Exception):
    """The generator, the builder or the reference failed. Never charged to the backend."""


class NoReference(HarnessError):
    """The model has an op that the reference does not know."""


class NoScratch(HarnessError):
    """A file for the runner cannot be written."""


class StartError(Exception):
    """The run cannot go on: its runner does not start."""


class UsageError(Exception):
    """A command was given arguments that it cannot work with."""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest known one or else a short list."""
    by_folded = {candidate.casefold(): candidate for candidate in known}
    message = f"unknown {kind} {str(name)!r}"
    if close := difflib.get_close_matches(str(name).casefold(), by_folded, n=1):
        return f"{message}; did you mean {by_folded[close[0]]!r}?"
    if 0 < len(by_folded) <= 30:
        return f"{message}; choose from {', '.join(by_folded.values())}"
    return message


def describe(error: BaseException) -> str:
    if isinstance(error, FileError | HarnessError | StartError):
        return str(error)
    return f"{type(error).__name__}: {error}".strip().removesuffix(":")
