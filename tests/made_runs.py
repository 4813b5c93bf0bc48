"""Records of runs: made up for the reports that read them, and read from real ones."""

import json
from collections import Counter
from pathlib import Path

from conformance import Outcome, Run

HEADER = {
    "type": "run",
    "schema": 1,
    "started": "2030-05-01T02:00:00+00:00",
    "backend": "mine",
    "options": {},
    "versions": {"mine": "1.0"},
    "harness": {"op-conformance": "0.1.0"},
    "seed": 0,
    "level": "standard",
    "filters": {},
    "corpus": "aaaa",
}
FAILURE = {"outcome": "error", "params": {}, "message": "é", "known": False, "repro": None}
END = {"type": "end"}


def item(outcomes, op="Relu", dtype="float32", known=False, message="is off", **more):
    """`outcomes` are those of its checks, in order, such as "pass pass crash"."""
    checks = outcomes.split()
    return {
        "type": "item",
        "id": f"onnx/{op}/opset14/{dtype}/sweep",
        "format": "onnx",
        "ops": [op],
        "version": 14,
        "opset": 14,
        "dtype": dtype,
        "case": "sweep",
        "counts": {outcome: checks.count(outcome) for outcome in checks},
        "models": len(checks),
        "failures": [
            {"outcome": o, "params": {"n": n}, "message": message, "known": known, "repro": None}
            for n, o in enumerate(checks)
            if Outcome(o).is_failure
        ],
        **more,
    }


def failed_item(name, **keys):
    cell = {"format": "onnx", "ops": ["Relu"], "version": 14, "opset": 14, "dtype": "float32"}
    outcomes = {"case": "sweep", "counts": {"error": 1}, "models": 1, "failures": [FAILURE]}
    return {"type": "item", "id": name, **cell, **outcomes, **keys}


def run(*items, complete=True, **header):
    return Run(Path("run"), HEADER | {"planned": len(items)} | header, list(items), complete)


def text_of(*records, **style):
    return "".join(json.dumps(record, **style) + "\n" for record in records).encode()


def records_of(folder):
    return list(map(json.loads, (folder / "results.jsonl").read_bytes().splitlines()))


def counts_of(items):
    return dict(sum((Counter(item["counts"]) for item in items), Counter()))


def written(folder, made):
    records = [made.header, *made.items, *([{"type": "end"}] if made.complete else [])]
    folder.mkdir(parents=True)
    (folder / "results.jsonl").write_bytes(text_of(*records))
    return str(folder)
