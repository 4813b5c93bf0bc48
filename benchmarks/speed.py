"""Judged checks a second, beside ONNX's own node suite. Whole processes, on one core each."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

_PEER = Path(__file__).with_name("peer_node_suite.py").absolute()
_FLOAT32 = ("--backend=cpu", "--formats=onnx", "--dtypes=float32")


def _peer_count(folder: Path) -> int:
    """The cases that ran and were compared: those that passed, or failed on their values."""
    cases = ElementTree.parse(folder / "junit.xml").iter("testcase")
    return sum(
        all(part.get("message", "").startswith("AssertionError") for part in case) for case in cases
    )


def _own_count(folder: Path) -> int:
    """Checks that ran and were compared. A model counts once, however often it was run."""
    (results,) = folder.glob("conformance-results/*/results.jsonl")
    records = map(json.loads, results.read_text(encoding="utf-8").splitlines())
    return sum(
        min(item["models"], item["counts"].get("pass", 0) + item["counts"].get("mismatch", 0))
        for item in records
        if item["type"] == "item"
    )


@dataclass(frozen=True)
class Contender:
    name: str
    arguments: Sequence[str]
    count: Callable[[Path], int]


CONTENDERS = (
    Contender("ONNX node suite", (str(_PEER), "--junitxml=junit.xml"), _peer_count),
    Contender("sweep, 32 samples", (*_FLOAT32, "--samples=32"), _own_count),
    Contender("fuzzing, 32 examples", (*_FLOAT32, "--fuzz=32", "--seed=0"), _own_count),
)


def measure(contender: Contender) -> tuple[int, float]:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider"]
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "1", "CI": "true"}
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        done = subprocess.run(
            [*command, *contender.arguments], cwd=folder, env=environment, capture_output=True
        )
        seconds = time.perf_counter() - start
        if done.returncode not in (0, 1):  # failing cases are no obstacle to timing
            sys.exit(f"{contender.name} did not finish:\n{(done.stdout + done.stderr).decode()}")
        return contender.count(Path(folder)), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="the median is reported")
    rounds = parser.parse_args().rounds
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # children inherit it
    else:
        print("This system cannot pin a process to one core, so the figures are not comparable.")
    measured = [[measure(contender) for contender in CONTENDERS] for _ in range(rounds)]
    print(f"{'':<22}{'judged':>8}{'seconds':>9}{'a second':>10}{'times the peer':>16}")
    rates = []
    for contender, runs in zip(CONTENDERS, zip(*measured)):
        judged, seconds = (statistics.median(column) for column in zip(*runs))
        rates.append(judged / seconds)
        ratio = rates[-1] / rates[0]
        print(f"{contender.name:<22}{judged:>8.0f}{seconds:>9.1f}{rates[-1]:>10.0f}{ratio:>16.1f}")


if __name__ == "__main__":
    main()
