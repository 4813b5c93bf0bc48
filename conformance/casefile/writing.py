"""Writes case files that read back as the same values."""

import re
from typing import Any

import yaml

from conformance.casefile.composing import TAG
from conformance.casefile.scalars import PATTERNS


class _Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers: dict[Any, Any] = {}


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    # Text that starts with `=` is spelt as the expression that gives it.
    spelt = f"={text!r}" if text.startswith("=") else text
    # Without quotes, a curly quote or a no-break space would be taken for a slip.
    return dumper.represent_scalar(TAG + "str", spelt, None if text.isascii() else '"')


class Line(dict[str, Any]):
    """Keys that are written on one line."""


for _kind, _pattern in PATTERNS.items():
    _Dumper.add_implicit_resolver(TAG + _kind, re.compile(f"(?:{_pattern})$"), None)
_Dumper.add_representer(str, _text)
_Dumper.add_multi_representer(list, _Dumper.represent_list)
_Dumper.add_representer(
    Line, lambda dumper, keys: dumper.represent_mapping(TAG + "map", keys, True)
)


def case_file_text(document: dict[str, Any], comment: str) -> str:
    body = yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=100,
    )
    shown = "".join(character if character.isprintable() else " " for character in comment)
    return f"# {shown}\n{body}"
