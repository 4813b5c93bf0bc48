"""Writes the site into a folder that may hold other people's files too."""

import hashlib
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from conformance import UsageError

MANIFEST = "site-files.json"
Files = Mapping[str, Callable[[], bytes]]
"""By path in the site. A file is made as it is written, so that only one is in memory."""


def slug(*parts: str) -> str:
    """A name that is safe in any file system and address, and differs where only case does."""
    words = re.sub(r"[^A-Za-z0-9]+", "-", " ".join(parts))[:48].strip("-")
    return f"{words}-{hashlib.sha256(ascii(parts).encode()).hexdigest()[:8]}".lstrip("-")


def write_site(folder: Path, files: Files) -> None:
    """Replaces and removes only the files that an earlier build listed."""
    folder = folder.resolve()
    try:
        earlier = _listed(folder)
        for name in files:
            if not _is_inside(folder, name):
                raise UsageError(f"{folder / name} is behind a link; choose another --out")
            if name not in earlier and (folder / name).exists():
                raise UsageError(f"{folder / name} is not from a report; choose another --out")
        folder.mkdir(parents=True, exist_ok=True)
        _list(folder, earlier | set(files))  # first, so that a killed build can be run again
        for name, make in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(make())
        for name in earlier.difference(files):
            _remove(folder, name)
        _list(folder, set(files))
    except OSError as error:
        raise UsageError(f"cannot write the site: {error}") from None


def _is_inside(folder: Path, name: str) -> bool:
    path = folder / name
    return path.is_relative_to(folder) and path.resolve() == path


def _listed(folder: Path) -> set[str]:
    try:
        names = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=set[str])
        return {name for name in names if _is_inside(folder, name)}
    except FileNotFoundError:
        return set()
    except ValueError:
        raise UsageError(f"{folder / MANIFEST} is not a report's list of files") from None


def _list(folder: Path, names: set[str]) -> None:
    draft = folder / f"{MANIFEST}.part"
    draft.unlink(missing_ok=True)
    draft.write_bytes(msgspec.json.encode(sorted(names)))
    draft.replace(folder / MANIFEST)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):  # at the first folder that holds something else
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
