"""The command-line options, and the ini keys that stand for some of them."""

import argparse
import contextlib
import re
from typing import Any, Literal

import pytest

from conformance.errors import unknown
from conformance.runner import PRECISIONS


def _positive(kind: type[int] | type[float]) -> Any:
    def convert(text: str) -> float:
        with contextlib.suppress(ValueError):
            if 0 < kind(text) < float("inf"):
                return kind(text)
        raise argparse.ArgumentTypeError(f"expected a number above 0, not {text!r}")

    return convert


def _seconds(text: str) -> float:
    return 0.0 if text in ("0", "0.0") else float(_positive(float)(text))


def _shard(text: str) -> list[int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"expected I/N with I from 1 to N, not {text!r}")
    return [int(match[1]), int(match[2])]


def _option(help: str, metavar: str | None = None, **settings: Any) -> dict[str, Any]:
    return {"help": help, **({"metavar": metavar} if metavar else {}), **settings}


OPTIONS = {
    "backend": _option("the runner to test: a registered name, or module:Class", "NAME"),
    "backend-option": _option("for the runner's constructor", "KEY=VALUE", action="append"),
    "ops": _option("only these ops", "A,B", action="append"),
    "dtypes": _option("only these dtypes", "A,B", action="append"),
    "formats": _option("only these formats", "A,B", action="append"),
    "opsets": _option("each op as it is at these opsets", "7,13..17", action="append"),
    "node-cases": _option("also run ONNX's own node cases", action="store_true"),
    "shard": _option("only part I of N, from 1", "I/N", type=_shard),
    "level": _option("how much to run (standard)", choices=("smoke", "standard", "nightly")),
    "samples": _option("checks for each item, in place of the level's", "N", type=_positive(int)),
    "fuzz": _option(
        "Hypothesis examples for each item, in place of the sweep", "N", type=_positive(int)
    ),
    "fuzz-time": _option(
        "one budget of fuzzing for the whole run", "SECONDS", type=_positive(float)
    ),
    "shrink-time": _option("for each finding (10); 0 writes it as found", "SECONDS", type=_seconds),
    "seed": _option("0 for the sweep and fresh for fuzzing, unless given", "N", type=int),
    "precision": _option("what the backend computes float32 in", choices=PRECISIONS[1:]),
    "check-timeout": _option("the limit for one check (60)", "SECONDS", type=_positive(float)),
    "known-failures": _option("rules in place of the backend's own", "FILE", action="append"),
    "no-known-failures": _option("drop the backend's own rules", action="store_true"),
    "strict-known-failures": _option("fail if a rule matches nothing", action="store_true"),
    "claim": _option("what the backend must not call unsupported", "FILE", action="append"),
    "results": _option("where each run makes its folder (conformance-results)", "DIR"),
}
INI_KINDS: dict[str, Literal["string", "linelist", "paths", "bool", "float"]] = {
    "backend": "string",
    "backend-option": "linelist",
    "known-failures": "paths",
    "claim": "paths",
    "precision": "string",
    "check-timeout": "float",
    "shrink-time": "float",
    **dict.fromkeys(("ops", "dtypes", "formats", "opsets"), "linelist"),
    "node-cases": "bool",
    "level": "string",
    "results": "string",
}
REQUEST_KEY = "conformance_request"
"""In `workerinput`: a worker takes its settings from there, not from its own ini file."""
_short_names: set[str] = set()


def destination(name: str) -> str:
    return "conformance_" + name.replace("-", "_")


def ini_key(name: str) -> str:
    return destination(name) + ("s" if name == "backend-option" else "")


def from_ini(config: pytest.Config, name: str) -> Any:
    """Checked as the option's own value is."""
    option, key = OPTIONS[name], ini_key(name)
    try:
        value = config.getini(key)
        if value in (None, "", []):
            return None
        if value not in (choices := option.get("choices", [value])):
            raise ValueError(unknown(name, value, choices))
        return option["type"](str(value)) if "type" in option else value
    except (TypeError, ValueError, pytest.UsageError, argparse.ArgumentTypeError) as error:
        raise pytest.UsageError(f"{key}: {error}") from None


def spelling(name: str) -> str:
    """The shortest way to give an option in this project."""
    return f"--{name}" if name in _short_names else f"--conformance-{name}"


def _group(parser: pytest.Parser) -> pytest.OptionGroup:
    return parser.getgroup("conformance", "op conformance (each also as --conformance-OPTION)")


def add_long_spellings(parser: pytest.Parser) -> None:
    for name, settings in OPTIONS.items():
        hidden = {**settings, "help": argparse.SUPPRESS}
        _group(parser).addoption(f"--conformance-{name}", dest=destination(name), **hidden)
    for name, kind in INI_KINDS.items():
        parser.addini(ini_key(name), f"stands for --{name}", kind, default=None)
    parser.addini("case_paths", "case files and folders to run beside the shipped ones", "paths")


def add_short_spellings(parser: pytest.Parser) -> None:
    _short_names.clear()
    for name, settings in OPTIONS.items():
        with contextlib.suppress(ValueError, argparse.ArgumentError):
            _group(parser).addoption(f"--{name}", dest=destination(name), **settings)
            _short_names.add(name)
