"""What runs cost besides their rate: start-up, workers, memory, slow backends and crashes."""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from conformance import read_run

_HERE = Path(__file__).absolute().parent
_RELU = _HERE.parent / "cases/onnx/activation/relu.yaml"
_FLOAT32 = ("--backend=cpu", "--formats=onnx", "--dtypes=float32")
_POLL_SECONDS = 0.2


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """Of the largest process."""
    checks: int
    crashes: int
    in_runtime: float
    """The seconds that a timed runner spent in its runtime."""


def cost_of_command(
    words: Sequence[object], folder: Path, cores: int | None = None
) -> tuple[float, float, int]:
    """Its seconds, the megabytes of its largest process, and its exit status."""
    paths = os.pathsep.join(filter(None, [str(_HERE), os.environ.get("PYTHONPATH")]))
    added = {"ORT_DISABLE_TELEMETRY": "1", "CI": "true", "PYTHONPATH": paths}
    start, peak = time.perf_counter(), 0
    run = psutil.Popen(
        list(map(str, words)), cwd=folder, env=os.environ | added, stdout=subprocess.DEVNULL
    )
    if cores:
        run.cpu_affinity(run.cpu_affinity()[-cores:])
    while run.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(peak, *(p.memory_info().rss for p in (run, *run.children(True))))
            run.wait(_POLL_SECONDS)
    return time.perf_counter() - start, peak / 2**20, run.returncode


def cost_of(*arguments: object, cores: int | None = None) -> Cost:
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "--shrink-time=0", *arguments]
    with tempfile.TemporaryDirectory() as folder:
        seconds, megabytes, _ = cost_of_command(command, Path(folder), cores)
        results = list(Path(folder).glob("conformance-results/*"))
        counts = [item["counts"] for each in results for item in read_run(each).items]
        spans = [json.loads(line) for log in Path(folder).glob("spans") for line in log.open()]
    return Cost(
        seconds,
        megabytes,
        sum(sum(each.values()) for each in counts),
        sum(each.get("crash", 0) for each in counts),
        sum(end - begin for begin, end in spans),
    )


def one_op() -> str:
    ours = min(cost_of("--backend=cpu", _RELU, cores=1).seconds for _ in range(3))
    peer = cost_of(_HERE / "peer_node_suite.py", "-k", "test_relu", cores=1).seconds
    return f"{ours:.2f} s against the peer's {peer:.2f} s: {ours / peer:.0%}"


def workers() -> str:
    one = cost_of(*_FLOAT32, "--samples=32", cores=1).seconds
    two = cost_of(*_FLOAT32, "--samples=32", "-n2", "--dist=worksteal", cores=2).seconds
    return f"{one:.1f} s on one core, {two:.1f} s with -n 2: {one / two:.2f} times"


def growth() -> str:
    costs = [cost_of(*_FLOAT32, f"--samples={samples}") for samples in (8, 80)]
    return "; ".join(f"{c.checks} checks in {c.seconds:.1f} s, {c.megabytes:.0f} MB" for c in costs)


def overhead(backend: str, format: str) -> str:
    chosen = (f"--formats={format}", "--dtypes=float32", "--shard=1/6", "--no-known-failures")
    cost = cost_of("--backend=timed_runners:Timed", f"--backend-option=backend={backend}", *chosen)
    return (
        f"{cost.checks} checks, {cost.in_runtime:.1f} s in the runtime; "
        f"the harness adds {cost.seconds / cost.in_runtime - 1:.0%}"
    )


def crashes(format: str) -> str:
    chosen = (f"--formats={format}", "--ops=Neg", "--dtypes=float32", "-k=sweep", "--samples=1000")
    opsets = ["--opsets=13"] if format == "onnx" else []
    cost = cost_of("--backend=timed_runners:Crashing", *chosen, *opsets)
    return f"{cost.crashes} crashes in {cost.seconds:.0f} s"


MEASURES: dict[str, Callable[[], str]] = {
    "one-op": one_op,
    "workers": workers,
    "growth": growth,
    "openvino": lambda: overhead("openvino", "onnx"),
    "xla": lambda: overhead("xla", "tensorflow"),
    "litert": lambda: overhead("litert", "tensorflow"),
    "onnx-crashes": lambda: crashes("onnx"),
    "tensorflow-crashes": lambda: crashes("tensorflow"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; by default all")
    for name in parser.parse_args().measures or MEASURES:
        print(f"{name}: {MEASURES[name]()}", flush=True)


if __name__ == "__main__":
    main()
