"""Fails unless the run of an example shows that its runtime was reached, and passed checks."""

from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from conformance import read_run

parser = ArgumentParser(description=__doc__)
parser.add_argument("results", type=Path)
parser.add_argument("runtime", help="its name among the run's versions")
parser.add_argument("ops", help="each of them must pass a check on its own")
parser.add_argument("passes", type=int, help="the least number, of all ops together")
parser.add_argument("--passes-a-failure", type=int, default=0, help="the least, for each failure")
wanted = parser.parse_args()

run = read_run(wanted.results)
counts = sum((Counter(item["counts"]) for item in run.items), Counter())
failures = [failure for item in run.items for failure in item["failures"]]
passed = {",".join(item["ops"]) for item in run.items if "pass" in item["counts"]}
print(run.header["versions"], dict(counts))

assert run.complete, "the run is not complete"
assert wanted.runtime in run.header["versions"], "another runtime ran"
assert counts["pass"] >= max(wanted.passes, wanted.passes_a_failure * len(failures)), "too few pass"
assert not (missing := set(wanted.ops.split(",")) - passed), f"these did not pass: {missing}"
for failure in failures:
    assert failure["outcome"] not in ("harness-error", "timeout"), failure
    assert "ProtocolError" not in failure["message"], failure
