"""Judged checks a second, beside ONNX's own node suite. Whole processes, on one core each."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

_PEER = (str(Path(__file__).with_name("peer_node_suite.py").absolute()), "--junitxml=junit.xml")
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
    environment: Mapping[str, str] = field(default_factory=dict)


CONTENDERS = (
    Contender("ONNX node suite", _PEER, _peer_count),
    # As it comes, each of its sessions starts a pool of threads, which spin on the one core.
    Contender("the same, one thread", _PEER, _peer_count, {"PEER_THREADS": "1"}),
    Contender("sweep, 32 samples", (*_FLOAT32, "--samples=32"), _own_count),
    Contender("fuzzing, 32 examples", (*_FLOAT32, "--fuzz=32", "--seed=0"), _own_count),
)


def measure(contender: Contender) -> tuple[int, float]:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider"]
    environment = {
        **os.environ,
        "ORT_DISABLE_TELEMETRY": "1",
        "CI": "true",
        **contender.environment,
    }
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
    print(f"{'':<22}  judged  seconds  a second  times the peer  on one thread")
    medians = [list(map(statistics.median, zip(*runs))) for runs in zip(*measured)]
    rates = [judged / seconds for judged, seconds in medians]
    for contender, (judged, seconds), rate in zip(CONTENDERS, medians, rates):
        figures = f"{judged:>8.0f}{seconds:>9.1f}{rate:>10.0f}"
        print(f"{contender.name:<22}{figures}{rate / rates[0]:>16.1f}{rate / rates[1]:>15.1f}")


if __name__ == "__main__":
    main()
