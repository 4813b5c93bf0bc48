"""`conformance mine`: case files from a real model, and the node at which a backend goes wrong."""

import re
import textwrap
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from conformance.accuracy.bounds import Arithmetic
from conformance.backend.client import DEFAULT_TIMEOUT, Backend
from conformance.backend.messages import BackendSpec, pairs
from conformance.casefile.writing import Line, case_file_text
from conformance.errors import UsageError, describe, short_path
from conformance.formats import format_of_file, get_format
from conformance.mining.configurations import Configuration, configurations
from conformance.mining.locating import findings
from conformance.mining.tracing import Trace, trace
from conformance.outcomes import Outcome
from conformance.runner import FORMAT_NAMES
from conformance.text import printable


def mine(
    model: Path,
    out: Path | None,
    format: str | None,
    shape: Sequence[str],
    input: Sequence[str],
    backend: str | None,
    backend_option: Sequence[str],
) -> int:
    format = format or format_of_file(model, "tensorflow")
    if reason := get_format(format).missing():
        raise UsageError(f"{model.name} is taken for a GraphDef, and {reason}; see --format")
    try:
        shapes = {name: list(map(int, text.split(","))) for name, text in pairs(shape).items()}
        given = {name: np.load(path) for name, path in pairs(input).items()}
    except (OSError, ValueError, EOFError) as error:
        raise UsageError(
            f"--shape is NAME=1,8 and --input NAME=FILE.npy: {describe(error)}"
        ) from None
    spec = BackendSpec(backend, pairs(backend_option), Path.cwd()) if backend else None
    traced = trace(model, format, shapes, given)
    fed = [f"{name} {list(data.shape)}" for name, data in traced.graph.feeds.items()]
    _print(f"{len(traced.graph.nodes)} nodes, traced with {', '.join(fed) or 'no input'}")
    files = _write_cases(traced, model, out or Path(f"{model.stem}-cases"))
    return _locate(traced, spec, files) if spec else 0


def _print(text: str) -> None:
    """For lines that hold a model's names or a runtime's words."""
    print(printable(text))


def _write_cases(traced: Trace, model: Path, out: Path) -> dict[int, Path]:
    """The file of each node."""
    found, left_out = configurations(traced)
    numbers: Counter[str] = Counter()
    texts: dict[Path, str] = {}
    files: dict[int, Path] = {}
    for each in found:
        numbers[each.op] += 1
        path = out / f"{each.op}_{numbers[each.op]}.yaml"
        name = re.sub(r"[^\w.-]+", "-", f"{model.stem}-{numbers[each.op]}")
        texts[path] = _text(each, name, traced)
        files |= dict.fromkeys(each.positions, path)
    try:
        for path, text in texts.items():
            if path.exists() and path.read_bytes() != text.encode():
                raise UsageError(f"{path} holds something else: remove it, or give another --out")
        out.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            path.write_bytes(text.encode())
    except OSError as error:
        raise UsageError(f"cannot write to {out}: {error}") from None
    print(f"{len(texts)} case files in {short_path(out)}")
    for position, reason in left_out.items():
        _print(f"no case for {traced.label(position)}: {reason}")
    return files


def _text(configuration: Configuration, name: str, traced: Trace) -> str:
    def lines(arg: Any) -> Any:
        return (
            list(map(lines, arg)) if type(arg) is list else Line(arg) if type(arg) is dict else arg
        )

    args = {key: lines(arg) for key, arg in configuration.case["args"].items()}
    case = {"name": name, **configuration.case, "args": args}
    first, *others = configuration.positions
    return case_file_text(
        {"op": configuration.op, "format": traced.format, "cases": [case]},
        f"From {traced.label(first)}" + (f", and {len(others)} more like it" if others else ""),
    )


def _locate(traced: Trace, spec: BackendSpec, files: Mapping[int, Path]) -> int:
    alone: Counter[Outcome] = Counter()
    joined: Counter[Outcome] = Counter()
    with closing(Backend(spec, DEFAULT_TIMEOUT)) as backend:
        info = backend.info
        if traced.format not in info.formats:
            raise UsageError(f"{spec.name} takes no {traced.format} models")
        arithmetic = Arithmetic(info.lower_precision, traced.format in info.narrow_sums)
        for finding in findings(traced, backend, arithmetic):
            *before, last = finding.positions
            outcome = finding.verdict.outcome
            if outcome.blames_backend:
                _print(f"{spec.name} first goes wrong at {traced.label(last)}")
                _print(textwrap.indent(f"{outcome}: {finding.verdict.message}", "  "))
                for position in before:
                    _print(f"  only together with {traced.label(position)}")
                if not before and last in files:
                    print(f"  its case: {short_path(files[last])}")
                return 1
            (joined if before else alone)[outcome] += 1
            if not before and outcome is not Outcome.PASS:
                _print(f"{outcome}: {traced.label(last)}: {finding.verdict.message:.200}")
    print(f"{spec.name} was not seen to go wrong")
    for label, counts in (("each node alone", alone), ("with the nodes before it", joined)):
        print(
            f"  {label}: {', '.join(f'{n} {outcome}' for outcome, n in counts.items()) or 'none'}"
        )
    return 0 if alone[Outcome.PASS] and not alone[Outcome.HARNESS_ERROR] else 1


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Turn a real model into case files."""
    parser.add_argument("model", type=Path, metavar="MODEL", help="ONNX, or a frozen GraphDef")
    parser.add_argument("--out", type=Path, metavar="DIR", help="by default, MODEL-cases")
    parser.add_argument("--format", choices=FORMAT_NAMES, help="by default, by the file's name")
    parser.add_argument("--backend", metavar="NAME", help="name the first node that it gets wrong")
    for name, metavar, help in (
        ("backend-option", "KEY=VALUE", "for the runner's constructor"),
        ("shape", "NAME=1,8", "an input's shape; by default an open size is 16, or 1 if first"),
        ("input", "NAME=FILE.npy", "an input's values; by default random, and integers 0 or 1"),
    ):
        parser.add_argument(f"--{name}", action="append", default=[], metavar=metavar, help=help)
    return mine
