"""Finds the YAML files of a folder, and tells which of them are case files."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance.casefile.documents import Document
from conformance.casefile.reading import keys_of, read_start
from conformance.errors import FileError


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def files_at(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder stands for the YAML files in it."""
    for path in paths:
        yield from sorted(filter(is_yaml, path.rglob("*"))) if path.is_dir() else [path]


def looks_like_case_file(path: Path) -> bool:
    """Tell a case file, even a broken one, from other YAML that a folder walk comes upon."""
    try:
        # Without its zero bytes, UTF-16 has the same keys.
        text = read_start(path).replace(b"\0", b"").decode("ascii", "ignore")
    except FileError:
        return True  # it may be one, and loading it says why it cannot be read
    if text.startswith("op:") or "\nop:" in text:
        return True
    text = textwrap.dedent(re.sub(r"(?m)^(#|---).*", "", text.replace("\r", "\n")))
    # Known failures and claims are lists that may start with `op:`. They have no cases or args.
    if re.match(r"\s*-\s", text) and not re.search(r"(?m)(^[ -]*|[{,] *)(cases|args):", text):
        return False
    keys = set(re.findall(r"""^["']?([\w-]+)["']? *:""", text, re.MULTILINE))
    if re.search(r"""\A[\s{-]*["']?op["']? *:""", text) or "op" in keys:
        return True
    is_graph = "graph" in keys and re.search(r"\b(outputs|compose)\b", text)
    others = keys - keys_of(Document).keys()
    return bool(is_graph or keys & {"cases", "accuracy"}) and len(others) <= 1
