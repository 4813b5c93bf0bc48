"""Prints docs/faults.md: each decided cause that the given standard runs show."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from conformance.running.identity import Identity
from conformance.running.known_failures import (
    KnownFailures,
    identity_of,
    shipped_params,
    verdict_of,
)
from conformance.runs import Run, read_run

_RULES = Path(__file__).parent.parent / "runners" / "known_failures"
_ON_THE_CPU = {"onnx": "onnxruntime", "tensorflow": "tensorflow"}
_HEAD = """\
# Faults in today's runtimes

One entry for each cause that the standard level shows, in the versions of [Figures](figures.md).
Each is model-labelled from the specification. To see one, add its options to its runtime's command.

For `onnxruntime`, `tensorflow` and `xla` every failure is decided; for the others not every
one is. The [known-failure lists](../runners/known_failures) also hold rarer faults.
`python benchmarks/faults_page.py RUN ...` writes this page.
"""


def _known_faults(run: Run) -> Iterator[tuple[str, str, Identity, str]]:
    """The runtime, the rule's reason, the item and the outcome."""
    header = run.header
    rules: dict[str, KnownFailures] = {}
    for item in run.items:
        runtime = _ON_THE_CPU[item["format"]] if header["backend"] == "cpu" else header["backend"]
        if runtime not in rules:
            rules[runtime] = KnownFailures([_RULES / runtime], header["versions"])
        identity = identity_of(item)
        names = () if identity.graph else shipped_params(identity.format, identity.ops[0])
        for failure in item["failures"]:
            if rule := rules[runtime].match(identity, verdict_of(failure), names):
                yield runtime, rule[0], identity, failure["outcome"]


def _options(identity: Identity) -> str:
    if identity.graph:
        return f"cases/graphs/{identity.format}/{identity.graph}.yaml"
    dtype = f"'{identity.dtype}'" if "(" in str(identity.dtype) else identity.dtype
    return f"--formats={identity.format} --ops={identity.ops[0]} --dtypes={dtype}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN")
    shown: dict[str, dict[str, tuple[Identity, str]]] = defaultdict(dict)
    for run in map(read_run, parser.parse_args().runs):
        for runtime, reason, identity, outcome in _known_faults(run):
            shown[runtime].setdefault(reason, (identity, outcome))
    print(_HEAD, end="")
    for runtime, faults in shown.items():
        print(f"\n## {runtime}\n\n`pytest --backend={runtime} --no-known-failures`\n")
        print("| in | outcome | fault | options |\n|---|---|---|---|")
        for reason, (identity, outcome) in sorted(faults.items(), key=lambda f: f[1][0].subject):
            text = re.sub(r"[|*<\[]", r"\\\g<0>", reason)
            print(f"| {identity.parts[1]} | {outcome} | {text} | `{_options(identity)}` |")


if __name__ == "__main__":
    main()
