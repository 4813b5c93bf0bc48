"""How many seeded faults the standard level catches, beside ONNX's own node suite."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx.backend.test.case.test_case import TestCase
from onnx.backend.test.loader import load_model_tests
from onnx.backend.test.runner import Runner as NodeSuite
from seeded_faults import FAULTS, FAULTS_BY_KIND, SeededFaults

from conformance import Model

_HERE = Path(__file__).absolute().parent
_CASES = _HERE.parent / "cases" / "onnx"


def standard_items(ops: Collection[str], faults: str, seed: int) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider"]
    command += ["--backend=seeded_faults:SeededFaults", f"--backend-option=faults={faults}"]
    command += ["--formats=onnx", f"--ops={','.join(ops)}", "--shrink-time=0", f"--seed={seed}"]
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [*command, f"--results={folder}", str(_CASES)],
            cwd=_HERE,
            capture_output=True,
        )
        files = Path(folder).glob("*/results.jsonl")
        records = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    if not records or records[-1]["type"] != "end":
        sys.exit(f"The run did not finish:\n{(done.stdout + done.stderr).decode()}")
    return [record for record in records if record["type"] == "item"]


def mismatches_in_sweeps(items: Collection[dict[str, Any]]) -> Counter[str]:
    sweeps = [item for item in items if item["case"] == "sweep" and not item.get("graph")]
    return Counter(
        item["ops"][0] for item in sweeps for _ in range(item["counts"].get("mismatch", 0))
    )


def _as_value(value: Any) -> Any:
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.generic) else value


def _passes(case: TestCase, faults: Collection[str]) -> bool:
    assert case.model and case.data_sets
    graph = case.model.graph
    model = Model("onnx", case.model.SerializeToString(), {}, tuple(y.name for y in graph.output))
    run = SeededFaults(",".join(faults) or "none").compile(model)
    try:
        for inputs, expected in case.data_sets:
            outputs = run({x.name: _as_value(value) for x, value in zip(graph.input, inputs)})
            expected = list(map(_as_value, expected))
            NodeSuite.assert_similar_outputs(expected, outputs, case.rtol, case.atol)
    except Exception:  # the suite fails a case on any exception
        return False
    return True


def caught_by_node_suite(ops: Collection[str]) -> set[str]:
    """Any case may catch a fault, also one that holds the op in another's expanded function."""
    with warnings.catch_warnings(action="ignore"):
        cases = load_model_tests(kind="node")
    caught: set[str] = set()
    for case in cases:
        assert case.model
        suspects = {node.op_type for node in case.model.graph.node}.intersection(ops) - caught
        if suspects and not _passes(case, suspects) and _passes(case, ()):
            caught |= {op for op in suspects if not _passes(case, [op])}
    return caught


def print_scores(ops: Collection[str], caught: Mapping[str, set[str]]) -> None:
    print(f"{'':<24}{'faults':>8}" + "".join(f"{name:>18}" for name in caught))
    for kind, faults in {**FAULTS_BY_KIND, "all": FAULTS}.items():
        if chosen := faults.keys() & ops:
            counts = "".join(f"{len(chosen & found):>18}" for found in caught.values())
            print(f"{kind:<24}{len(chosen):>8}{counts}")
    print(" " * 32 + "".join(f"{len(found) / len(ops):>18.1%}" for found in caught.values()))
    for name, found in caught.items():
        print(f"\nMissed by the {name}:" if len(found) < len(ops) else f"\nThe {name} missed none.")
        for kind, faults in FAULTS_BY_KIND.items():
            if missed := [op for op in faults if op in ops and op not in found]:
                print(f"  {kind}: {', '.join(missed)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help="seed only the faults of these ops")
    parser.add_argument("--seed", type=int, default=0, help="of the sweep")
    parser.add_argument("--no-node-suite", action="store_true", help="it is slow to load")
    parser.add_argument("--faults-off", action="store_true", help="a control: nothing may fail")
    arguments = parser.parse_args()
    ops = sorted(set(arguments.ops or FAULTS))
    if unknown := [op for op in ops if op not in FAULTS]:
        parser.error(f"no fault is seeded in {', '.join(unknown)}")
    start = time.perf_counter()
    items = standard_items(ops, "none" if arguments.faults_off else ",".join(ops), arguments.seed)
    mismatches = mismatches_in_sweeps(items)
    caught = {"standard level": set(mismatches)}
    if not (arguments.no_node_suite or arguments.faults_off):
        caught["ONNX node suite"] = caught_by_node_suite(ops)
    failures = [(item["id"], failure) for item in items for failure in item["failures"]]
    if not arguments.faults_off:
        print_scores(ops, caught)
        if narrowly := [f"{op} ({count})" for op, count in mismatches.items() if count <= 3]:
            print(f"\nCaught by so few checks that another seed may miss: {', '.join(narrowly)}")
        failures = [(id_, failure) for id_, failure in failures if failure["outcome"] != "mismatch"]
    checks = sum(sum(item["counts"].values()) for item in items)
    print(f"\n{checks} checks at the standard level; {time.perf_counter() - start:.0f} s in all.")
    if failures:
        lines = {f"  {id_}: {f['outcome']}: {f['message']}" for id_, f in failures}
        sys.exit("\n".join(["No seeded fault explains these:", *sorted(lines)]))


if __name__ == "__main__":
    main()
