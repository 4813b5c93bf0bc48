"""Brings the several ways in which people write one thing to a single form."""

import re
import unicodedata
from typing import Any

FLAGS = {
    **dict.fromkeys(("true", "yes", "on"), True),
    **dict.fromkeys(("false", "no", "off"), False),
}
FLAG_KEYS = ("when", "constant", "empty", "whole", "nonzero", "finite")
_LONGEST_NAME = 200


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def checked_name(name: str) -> str:
    """A part of a test id, which may also name a folder."""
    visible = name.replace("\N{ZERO WIDTH JOINER}", "").replace("\N{ZERO WIDTH NON-JOINER}", "")
    if not visible.strip(" .") or not visible.isprintable() or re.search(r"[/\\:\[\]]", name):
        raise ValueError(
            f"{name[:80]!r} cannot be part of a test id: write one line without / \\ : [ ]"
        )
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"past the limit of {_LONGEST_NAME} characters in a name")
    return unicodedata.normalize("NFC", name)


def tidy_args(args: Any) -> Any:
    """What is not understood is left as it is, for the checks that know its line."""
    return {name: _arg(arg) for name, arg in args.items()} if isinstance(args, dict) else args


def tidy_nodes(nodes: Any) -> Any:
    return list(map(_node, listed(nodes))) if isinstance(nodes, dict | list) else nodes


def _arg(arg: Any) -> Any:
    if isinstance(arg, list):
        return list(map(_arg, arg))
    if not isinstance(arg, dict):
        return arg
    arg = _with_flags(arg)
    if "nodes" in arg:
        ends = {key: tidy_args(arg[key]) for key in ("inputs", "outputs") if key in arg}
        return arg | ends | {"nodes": tidy_nodes(arg["nodes"])}
    if type(arg.get("shape")) is int:
        arg["shape"] = [arg["shape"]]
    if isinstance(arg.get("among"), int | float | str):
        arg["among"] = [arg["among"]]
    if isinstance(arg.get("range"), list):
        arg["range"] = list(map(_number, arg["range"]))
    return arg


def _node(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    node = _with_flags(node)
    for key, tidy in ("args", tidy_args), ("inputs", _arg):
        if key in node:
            node[key] = tidy(node[key])
    return node


def _with_flags(keys: dict[Any, Any]) -> dict[Any, Any]:
    return {
        key: FLAGS.get(value.lower(), value) if key in FLAG_KEYS and type(value) is str else value
        for key, value in keys.items()
    }


def _number(value: Any) -> Any:
    """Such as `inf`, which YAML spells `.inf`."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value
