"""How soon a run comes upon each fault of real_faults.yaml. Pinned cases do not count."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from conformance.running.known_failures import KnownFailures, identity_of, verdict_of
from conformance.runs import RESULTS_FILE, Record

_RULES = Path(__file__).with_suffix(".yaml")
_POLL_SECONDS = 0.5


def records_of(options: Sequence[str]) -> Iterator[Record]:
    """Each as soon as the run writes it."""
    command = [sys.executable, "-m", "pytest", "--formats=onnx", "--no-known-failures", *options]
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.Popen([*command, "--tb=no"], cwd=folder, stdout=subprocess.DEVNULL)
        position, is_running = 0, True
        while is_running:
            is_running = run.poll() is None
            time.sleep(_POLL_SECONDS)
            for path in Path(folder).glob(f"*/*/{RESULTS_FILE}"):
                with path.open("rb") as file:
                    file.seek(position)
                    for line in filter(lambda line: line.endswith(b"\n"), file):
                        position += len(line)
                        yield json.loads(line)


def faults_in(item: Record, rules: KnownFailures) -> Iterator[str]:
    for failure in item["failures"] if item["case"] == "sweep" else ():
        if match := rules.match(identity_of(item), verdict_of(failure)):
            yield match[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    parser.add_argument("backend", choices=("onnxruntime", "openvino"))
    arguments, options = parser.parse_known_args()
    start = time.monotonic()
    records = records_of([f"--backend={arguments.backend}", *options])
    header = next(records, None) or sys.exit("The run did not start.")
    rules = KnownFailures([_RULES], header["versions"])
    stated = yaml.safe_load(_RULES.read_bytes())
    times: dict[str, list[float]] = {
        rule["reason"]: [] for rule in stated if arguments.backend in rule["runtime"]
    }
    for record in records:
        for fault in faults_in(record, rules) if record["type"] == "item" else ():
            times[fault].append(time.monotonic() - start)
    print(f"seed {header['seed']}, {time.monotonic() - start:.0f} s in all")
    for fault, seen in times.items():
        print(f"{fault:<50}", f"after {seen[0]:.0f} s, {len(seen)} checks" if seen else "missed")


if __name__ == "__main__":
    main()
