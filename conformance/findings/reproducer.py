"""The files of a finding's folder."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import chain, repeat
from typing import Any

import numpy as np

from conformance.accuracy.expected import Expected, Tree, leaves, map_leaves, values_of
from conformance.backend.messages import BackendInfo
from conformance.casefile.writing import Line, case_file_text
from conformance.dtypes import as_wide, dtype_of
from conformance.findings.finding import CASE_FILE, FACTS_FILE, Finding, folder_name
from conformance.findings.script import script_for
from conformance.formats import get_format
from conformance.formats.onnx import test_data
from conformance.running.checks import Check, Verdict
from conformance.running.results import as_json
from conformance.running.signatures import WRONG_VALUES, symptom_of

_SCRIPT_FILE = "reproduce.py"
_MOST_CHARACTERS = 6000


def reproducer_files(
    cause: str, finding: Finding, info: BackendInfo, backend: str, command: str
) -> dict[str, bytes]:
    """By path. `backend` names the runner and its options, and `command` runs a case on it."""
    check = finding.verdict.check
    assert check
    runs = [(c.inputs, values_of(list(c.expected))) for c in (check.before, check) if c]
    files = test_data.folder_files(check.model, runs)
    model_file = next(iter(files))
    is_about_values = symptom_of(finding.verdict) == WRONG_VALUES
    script = script_for(check, model_file, info.scripts.get(check.model.format), is_about_values)
    facts = {
        "identity": asdict(finding.identity),
        "outcome": finding.verdict.outcome,
        "message": finding.verdict.message,
        "params": as_json(dict(finding.verdict.params)),
    }
    run = f"python {_SCRIPT_FILE}" if script else f"{command} ."
    texts = {
        _SCRIPT_FILE: script,
        CASE_FILE: None if check.before else _regression_case(cause, finding, check, model_file),
        "report.md": _report(cause, finding, check, info, backend, run),
        FACTS_FILE: json.dumps(facts, indent=1),
    }
    return files | {n: text.encode(errors="backslashreplace") for n, text in texts.items() if text}


def _literal(array: Any) -> Any:
    array = np.asarray(array)
    kind = dtype_of(array).kind
    if kind == "complex":
        return np.vectorize(lambda z: str(complex(z)).strip("()"), [object])(array).tolist()
    return (as_wide(array) if kind == "float" else array).tolist()


def _arg(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return Line(shape=list(value.shape), values=_literal(value.ravel()))
    if isinstance(value, list) and value:
        return list(map(_arg, value))
    return Line(empty=True) if value is None else Line(values=map_leaves(_literal, value))


def _regression_case(cause: str, finding: Finding, check: Check, model_file: str) -> str:
    case: dict[str, Any] = {"name": folder_name(cause), "model": model_file}
    case["args"] = {name: _arg(value) for name, value in check.inputs.items()}
    if finding.tolerance:
        case["tolerance"] = finding.tolerance.model_dump()
    if check.structure:
        stages = {stage: stated.model_dump(exclude_unset=True) for stage, stated in check.structure}
        case["structure"] = {"any": stages}
    return case_file_text({"format": check.model.format, "cases": [case]}, cause)


def _block(text: str, language: str = "text") -> str:
    """A fence that nothing in the text can close."""
    if len(text) > _MOST_CHARACTERS:
        text = f"{text[:_MOST_CHARACTERS]}\n..."
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", text)))
    return f"{fence}{language}\n{text.strip()}\n{fence}"


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_<>\[\]#|&!~]", r"\\\g<0>", " ".join(text.split()))


def _shown(value: Any) -> str:
    def one(array: Any) -> str:
        array = np.asarray(array)
        text = np.array2string(array, separator=", ", threshold=64, floatmode="unique")
        return f"{array.dtype}{list(array.shape)} {text}"

    return ", ".join(map(one, leaves(value)))[:_MOST_CHARACTERS] or "empty"


def shown_outputs(verdict: Verdict) -> list[dict[str, Any]]:
    """Each output's name, with what was expected and what came, as short text."""
    check, actual = verdict.check, list(map(_shown, verdict.outputs or ()))
    assert check
    return [
        {"name": name, "expected": _shown(values_of(tree)) + _remark(tree), "actual": came}
        for name, tree, came in zip(
            check.model.output_names, check.expected, chain(actual, repeat(None))
        )
    ]


def _remark(tree: Tree) -> str:
    if isinstance(tree, Expected) and tree.verify:
        return "  (one of several right results)"
    if isinstance(tree, Expected) and tree.undefined is not None:
        return f"  (not judged at {np.argwhere(tree.undefined)[:16].tolist()})"
    return ""


def _output_lines(verdict: Verdict) -> Iterator[str]:
    for output in shown_outputs(verdict):
        yield f"{output['name']} expected: {output['expected']}"
        if output["actual"]:
            yield f"{output['name']} actual:   {output['actual']}"


def _report(
    cause: str, finding: Finding, check: Check, info: BackendInfo, backend: str, run: str
) -> str:
    verdict = finding.verdict
    setting: Mapping[str, Any] = {"backend": backend, **info.versions, "device": info.device}
    confirmation = {
        True: "It fails again, alone in a fresh process.",
        False: "It did not fail again in a fresh process: an earlier model may be the cause.",
        None: "It was neither shrunk nor tried again.",
    }
    inputs = [f"{name}: {_shown(value)}" for name, value in check.inputs.items()]
    parts = [
        f"# {_plain(cause)}",
        _block(f"{finding.identity.title}\n{verdict.outcome}: {verdict.message}"),
        confirmation[finding.confirmed],
        "\n".join(f"- {_plain(way)}: {result}" for way, result in finding.tried.items()),
        "## To reproduce",
        "In the folder of this report:",
        _block(run, "sh"),
        "## Versions",
        _block("\n".join(f"{name}: {value}" for name, value in setting.items() if value)),
        "## Model",
        _block(get_format(check.model.format).as_text(check.model)),
        "## Values",
        _block("\n".join([*inputs, *_output_lines(verdict)])),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
