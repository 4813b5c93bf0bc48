"""`conformance new-runner`: writes a package with a runner, ready to install."""

import os
import re
import shlex
from argparse import ArgumentParser
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from conformance.errors import UsageError

_TEMPLATES = Path(__file__).with_name("runner_template")
_LONGEST_NAME = 60
# What is valid as the name of a distribution, of an entry point and of a folder.
_NAME = re.compile(r"[A-Za-z0-9]+([._-][A-Za-z0-9]+)*")
# The package's module is conformance_NAME, and these are taken.
_OWN_MODULES = ("cases", "reports", "runners")


def new_runner(name: str, out: Path | None) -> None:
    words = _words(name)
    folder = out or Path(name)
    module = "_".join(["conformance", *words])
    title = "".join(map(str.capitalize, words))
    names = {
        "name": name,
        "module": module,
        "class_name": f"{title}Runner" if title[0].isalpha() else f"Runner{title}",
    }
    files = {"pyproject.toml": "pyproject", f"{module}.py": "runner", "README.md": "readme"}
    try:
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            raise UsageError(f"{folder} exists and is not an empty folder; give another with --out")
        folder.mkdir(parents=True, exist_ok=True)
        for file, template in files.items():
            text = Template((_TEMPLATES / f"{template}.txt").read_text(encoding="utf-8"))
            with (folder / file).open("x", encoding="utf-8") as written:
                written.write(text.substitute(names))
    except OSError as error:
        raise UsageError(f"cannot write {folder}: {error.strerror}") from None
    # pip would take a bare name for a package to download.
    path = str(folder) if folder.is_absolute() else f"./{folder.as_posix()}"
    print(f"Wrote {folder}. It runs a stand-in until you edit {folder / module}.py. Try it:\n")
    print(f"  pip install --editable {shlex.quote(path)}")
    print(f"  pytest --backend={name} --level=smoke")


def _words(name: str) -> list[str]:
    if not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        raise UsageError(
            f"{name!r:.80} cannot name a package: use at most {_LONGEST_NAME} ASCII letters and "
            "digits, with single - _ or . between them, as in acme-npu"
        )
    own = distribution("op-conformance").entry_points.select(group="conformance.runners")
    if name.lower() in (*own.names, *_OWN_MODULES):
        raise UsageError(f"op-conformance itself uses the name {name}; try my-{name}")
    return re.split("[._-]", name.lower())


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Write an installable package with a runner for your runtime."""
    parser.add_argument("name", metavar="NAME", help="what --backend will call it")
    parser.add_argument("--out", type=Path, metavar="DIR", help="a new or empty folder; ./NAME")
    return new_runner
