"""Times `conformance report` on many nights, made from real full runs. It needs some gigabytes."""

import argparse
import json
import os
import random
import re
import shutil
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path

import psutil  # type: ignore[import-untyped, unused-ignore]

from conformance import Run, read_run

_REPORT = "import sys; from conformance.cli import main; sys.exit(main())"
_LIMITS = {"wall time, s": 60, "peak memory, MB": 1000, "first page, KB": 1000}
_NIGHTS_A_RELEASE = 20
_CRASHES_A_NIGHT = 40


def write_nights(run: Run, copy: int, nights: int, folder: Path) -> None:
    """Each night, other items that passed crash. The last night has the run's reproducers."""
    lines = [json.dumps(item) for item in run.items]
    passing = [n for n, item in enumerate(run.items) if item["counts"].keys() == {"pass"}]
    for night in range(nights):
        release = night // _NIGHTS_A_RELEASE
        header = run.header | {
            "started": (datetime.now(UTC) - timedelta(days=nights - 1 - night)).isoformat(),
            "options": run.header["options"] | {"copy": str(copy)},
            "versions": {name: f"{v}+{release}" for name, v in run.header["versions"].items()},
        }
        own = list(lines)
        for n in random.Random(night).sample(passing, min(_CRASHES_A_NIGHT, len(passing))):
            crash = {"outcome": "crash", "message": "its process died", "known": False}
            own[n] = json.dumps(run.items[n] | {"counts": {"crash": 1}, "failures": [crash]})
        target = folder / f"{copy}-{night}"
        target.mkdir(parents=True)
        with (target / "results.jsonl").open("w", encoding="utf-8") as file:
            print(json.dumps(header), *own, json.dumps({"type": "end"}), sep="\n", file=file)
            file.flush()
            _evict(file.fileno())
    if (run.folder / "repro").is_dir():
        shutil.copytree(run.folder / "repro", target / "repro")


def _evict(file: int) -> None:
    """From the system's cache where that can be done, so that the build starts cold."""
    if sys.platform == "linux":
        os.fsync(file)
        os.posix_fadvise(file, 0, 0, os.POSIX_FADV_DONTNEED)


def measure(runs: Path, site: Path) -> dict[str, float]:
    # A folder of its own makes matplotlib list the fonts anew, as on a fresh machine.
    fresh = os.environ | {"MPLCONFIGDIR": str(runs.with_name("matplotlib"))}
    start, peak, cpu = time.monotonic(), 0, 0.0
    build = psutil.Popen([sys.executable, "-c", _REPORT, "report", runs, "--out", site], env=fresh)
    while build.poll() is None:
        try:
            family = [build, *build.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
            cpu = max(cpu, sum(sum(process.cpu_times()[:4]) for process in family))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.05)
    if build.returncode:
        sys.exit("the build failed")
    seconds, first = time.monotonic() - start, site / "index.html"
    loaded = re.findall(r'(?:src|stylesheet" href)="([^"]+)"', first.read_text(encoding="utf-8"))
    return {
        "wall time, s": seconds,
        "CPU time, s": cpu,
        "peak memory, MB": peak / 1e6,
        "first page, KB": sum(f.stat().st_size for f in [first, *map(site.joinpath, loaded)]) / 1e3,
        "results read, MB": sum(f.stat().st_size for f in runs.glob("*/results.jsonl")) / 1e6,
        "whole site, MB": sum(f.stat().st_size for f in site.rglob("*") if f.is_file()) / 1e6,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, help="one a backend; they are used in turn")
    parser.add_argument("--backends", type=int, default=5)
    parser.add_argument("--nights", type=int, default=90)
    parser.add_argument("--site", type=Path, help="keep the site here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        runs = Path(scratch, "runs")
        for copy, path in enumerate(islice(cycle(arguments.runs), arguments.backends)):
            write_nights(read_run(path), copy, arguments.nights, runs)
        figures = measure(runs, arguments.site or Path(scratch, "site"))
    for name, figure in figures.items():
        limit = f"  (limit {_LIMITS[name]})" if name in _LIMITS else ""
        print(f"{name:<18}{figure:>8.1f}{limit}")
    return any(figures[name] >= limit for name, limit in _LIMITS.items())


if __name__ == "__main__":
    sys.exit(main())
