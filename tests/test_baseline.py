"""A baseline makes its run green, and hides nothing else."""

import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from made_runs import text_of
from msgspec import structs
from properties import seeded
from small_models import write_test_data

from conformance.cli import main
from conformance.cli.baseline import baseline
from conformance.errors import FileError, UsageError
from conformance.outcomes import Outcome
from conformance.running.checks import Verdict
from conformance.running.identity import Identity
from conformance.running.known_failures import KnownFailures
from conformance.running.results import as_json

RELU = Identity("onnx", ["Relu"], 14, 14, "float32", "sweep")
ABS = replace(RELU, ops=["Abs"])
HEADER = {"type": "run", "schema": 1, "backend": "mine", "seed": 0, "level": "standard"}


def wrong(size, message="output Y: 1 of 2 elements are off", outcome=Outcome.MISMATCH):
    return Verdict(outcome, {"shape": [size]}, message)


def record(identity, *verdicts, **keys):
    failures = [
        {"outcome": v.outcome, "params": as_json(v.params), "message": v.message, **keys}
        for v in verdicts
    ]
    counts = {"pass": 1} | {verdict.outcome: 1 for verdict in verdicts}
    cell = {key: value for key, value in vars(identity).items() if key != "graph" or value}
    return {"type": "item", "id": identity.id, **cell, "counts": counts, "failures": failures}


class Baseline:
    def __init__(self, folder):
        self.file, self.run = folder / "known é.yaml", folder / "results.jsonl"

    def write_run(self, *items, end=True, **header):
        ending = [{"type": "end"}] if end else []
        self.run.write_bytes(text_of(HEADER | header, *items, *ending))

    def update(self, *items, prune=False, any_params=False, **header):
        self.write_run(*items, **header)
        return baseline(self.run, self.file, prune, any_params)

    def reason(self, identity, verdict):
        found = KnownFailures([self.file], {}).match(identity, verdict)
        return found and found[0]

    @property
    def text(self):
        return self.file.read_text(encoding="utf-8")

    def rewrite(self, text):
        self.file.write_text(text, encoding="utf-8")


@pytest.fixture
def base(tmp_path):
    return Baseline(tmp_path)


def test_without_a_file_the_rules_are_printed(base, capsys):
    base.write_run(record(RELU, wrong(2), wrong(3)), record(replace(RELU, opset=15), wrong(2)))
    assert main(["baseline", str(base.run)]) == 0
    [rule] = yaml.safe_load(capsys.readouterr().out)
    assert (rule["op"], rule["symptom"], len(rule["checks"])) == ("Relu", "wrong values", 2)
    assert not base.file.exists()


def test_one_message_or_cause_in_many_ops_is_one_rule(base):
    def items(identity):
        error = wrong(1, f"{identity.ops[0]} node_7 has no kernel", Outcome.ERROR)
        return record(identity, error), record(identity, wrong(2), group="integers are cut")

    base.update(*items(RELU), *items(ABS))
    assert [rule["op"] for rule in yaml.safe_load(base.text)] == [["Abs", "Relu"]] * 2
    assert "integers are cut" in base.reason(ABS, wrong(2))


def test_failures_known_by_other_rules_are_covered_with_their_reasons(base):
    base.update(record(RELU, wrong(2), known=True, reason="The tail is lost.", rule="a/b.yaml:1"))
    assert base.reason(RELU, wrong(2)) == "The tail is lost."


def test_numbers_paths_and_signals_may_differ_between_runs(base):
    def error(message):
        return wrong(1, f"OSError: {message}", Outcome.ERROR)

    crash = wrong(2, "killed by signal SIGSEGV", Outcome.CRASH)
    base.update(record(RELU, error("Max_12 at 0x7f3a in /tmp/abc/m.onnx has no 'axis'"), crash))
    assert base.reason(RELU, error("Max_345 at 0x55e0 in /tmp/xyz/m.onnx has no 'axis'"))
    assert base.reason(
        RELU, structs.replace(crash, message="killed by signal SIGABRT\nstderr: free()")
    )
    assert not base.reason(RELU, error("Max_12 at 0x7f3a in /tmp/abc/m.onnx has no 'pads'"))


def test_a_message_with_a_lone_surrogate_is_known_again(base):
    error = wrong(1, "no file 1\udc80 or a\udcffb", Outcome.ERROR)
    base.update(record(RELU, error))
    assert base.reason(RELU, error)


HAND_WRITTEN = "# Ours.\n- op: Abs  # ticket 12\n  when: =not pads\n  reason: >-\n    No kernel.\n"


@pytest.mark.parametrize(
    "text",
    [
        HAND_WRITTEN,
        HAND_WRITTEN.rstrip(),
        "\ufeff" + HAND_WRITTEN.replace("\n", "\r\n"),
        "  - {op: Abs, reason: No kernel.}\n",
        "[{op: Abs, reason: No kernel.}]",
        "---\n- {op: Abs, reason: No kernel.}\n...\n",
    ],
    ids=["plain", "no last newline", "marked crlf", "indented", "brackets", "closed"],
)
def test_an_update_keeps_the_text_and_adds_only_what_is_not_covered(base, text):
    base.file.write_bytes(text.encode())
    base.file.chmod(0o640)
    mode = base.file.stat().st_mode
    items = record(ABS, structs.replace(wrong(2), params={"pads": None})), record(RELU, wrong(2))
    assert base.update(*items) == 0
    first = base.file.read_bytes()
    assert first.startswith(text.encode()) and b"onnx/Abs" not in first
    assert first.count(b"\r\n") in (0, first.count(b"\n"))
    assert base.reason(RELU, wrong(2)) and base.file.stat().st_mode == mode
    base.update(*items, prune=True)
    assert base.file.read_bytes() == first


@pytest.fixture
def explained(base):
    """Two rules, with a user's reasons and comments."""
    base.update(record(ABS, wrong(1)), record(RELU, wrong(2), wrong(3)))
    text = base.text.replace("Not looked into.", "Signs.", 1).replace("Not looked into.", "Tails.")
    base.rewrite(text.replace("- op: Relu", "# Größe 😀\n- op: Relu").rstrip() + "  # ticket 7\n")
    return base


def test_another_check_of_a_listed_item_joins_its_rule(explained):
    explained.update(record(RELU, wrong(2), wrong(3), wrong(4)))
    assert len(yaml.safe_load(explained.text)) == 2
    assert [explained.reason(RELU, wrong(n)) for n in (2, 3, 4, 5)] == [*["Tails."] * 3, None]
    assert explained.text.endswith("  # ticket 7\n")


def test_what_no_longer_fails_is_listed_and_removed_only_on_request(explained, capsys):
    explained.rewrite(explained.text + "- {op: Relu, outcome: crash, reason: Falls.}\n")
    before, mended = explained.text, (record(ABS), record(RELU, wrong(3)))
    assert explained.update(*mended) == 0
    said = capsys.readouterr().err
    assert "é.yaml:4: no longer matches (Abs: Signs.)" in said
    assert "1 of its 2 checks no longer match (Relu: Tails.)" in said
    assert "no longer matches (Relu: Falls.)" in said
    assert explained.text == before
    explained.update(*mended, prune=True)
    assert [rule["reason"] for rule in yaml.safe_load(explained.text)] == ["Tails.", "Falls."]
    assert [explained.reason(RELU, wrong(n)) for n in (2, 3)] == [None, "Tails."]
    assert "# Größe 😀\n" in explained.text and "# ticket 7\n" in explained.text


@pytest.mark.parametrize(
    ("items", "header", "status"),
    [
        ([record(replace(RELU, dtype="float16"))], {}, 0),
        ([record(RELU), record(ABS)], {"seed": 1}, 0),
        ([record(RELU), record(ABS)], {"level": "smoke"}, 0),
        ([record(RELU, wrong(9, outcome=Outcome.HARNESS_ERROR))], {}, 1),
        ([record(RELU, wrong(2), wrong(3))], {"end": False, "planned": 2}, 1),
        ([], {}, 1),
    ],
    ids=["other items", "other seed", "other level", "harness-error", "killed", "nothing ran"],
)
def test_what_did_not_run_is_not_called_mended(explained, capsys, items, header, status):
    before = explained.text
    assert explained.update(*items, prune=True, **header) == status
    assert "no longer" not in capsys.readouterr().err
    assert explained.text == before


def test_another_seeds_failures_are_new_and_take_the_items_reason(explained):
    assert not explained.reason(RELU, wrong(7))
    explained.update(record(RELU, wrong(7)), seed=1, prune=True)
    assert [explained.reason(RELU, wrong(n)) for n in (2, 7)] == ["Tails."] * 2
    known = KnownFailures([explained.file], {})
    first, second = (placed.place for placed in known.rules[1:])
    assert known.unmatched([record(RELU)], HEADER) == [first]
    assert known.unmatched([record(RELU)], HEADER | {"seed": 1}) == [second]


def test_any_params_covers_the_symptom_in_the_whole_item_and_no_more(explained):
    explained.update(record(RELU, wrong(2)), any_params=True)
    assert explained.reason(RELU, wrong(99)) == "Tails."
    assert not explained.reason(RELU, wrong(99, "output Y: wrong shape: got [1], expected []"))
    assert not explained.reason(replace(RELU, dtype="int8"), wrong(2))


def test_an_incomplete_run_is_covered_as_far_as_it_went(base, capsys):
    assert base.update(record(RELU, wrong(2)), end=False, planned=5) == 1
    assert "incomplete (1 of 5 items)" in capsys.readouterr().err
    assert base.reason(RELU, wrong(2))


def test_a_broken_claim_is_not_passed_off_as_green(base, capsys):
    declined = record(RELU) | {"counts": {"pass": 1, "unsupported": 1}}
    assert base.update(declined) == 0
    assert base.update(declined | {"claimed": True}) == 1
    assert f"inside the claim, so these still fail: {RELU.id}" in capsys.readouterr().err


def test_a_file_that_cannot_be_updated_is_left_as_it_was(explained):
    shared = explained.text.replace("Signs.", "&same Signs.").replace("Tails.", "*same")
    explained.rewrite(shared)
    with pytest.raises(UsageError, match="left as it was"):
        explained.update(record(ABS), prune=True)
    assert explained.text == shared
    assert sorted(explained.file.parent.iterdir()) == [explained.file, explained.run]
    explained.rewrite(json.dumps(yaml.safe_load(shared)))
    with pytest.raises(FileError, match="a line for each item"):
        explained.update(record(ABS), prune=True)
    explained.rewrite("op: Relu\n")
    assert main(["baseline", str(explained.run), "--update", str(explained.file)]) == 2
    assert explained.text == "op: Relu\n"


ODD = st.sampled_from(
    ["=1+1", "1e5", "no", "“a”", "a: b #c", "\x85\u2028", "\udc80", "\0", "- ", "é" * 300]
)
TEXT = st.lists(ODD | st.text(max_size=4), max_size=3).map("".join)
IDENTITIES = st.builds(
    replace,
    st.sampled_from([RELU, ABS, replace(RELU, ops=["Abs", "Relu"], version=None)]),
    case=TEXT,
    graph=st.sampled_from([None, "1e5", "chain"]),
)
PARAMS = st.dictionaries(st.just("p"), TEXT | st.floats() | st.tuples(st.integers()))
BLAMED = st.sampled_from([outcome for outcome in Outcome if outcome.blames_backend])
FAILURES = st.lists(st.tuples(IDENTITIES, st.builds(Verdict, BLAMED, PARAMS, TEXT)), max_size=4)


@seeded()
@given(FAILURES, FAILURES)
def test_after_an_update_exactly_the_last_runs_failures_are_known(tmp_path_factory, old, new):
    base = Baseline(tmp_path_factory.mktemp("baseline"))
    old = [(identity, structs.replace(v, params=v.params | {"old": 1})) for identity, v in old]
    base.update(*(record(*failure) for failure in old))
    base.update(*(record(identity) for identity, _ in old), *(record(*f) for f in new), prune=True)
    known = KnownFailures([base.file], {})
    assert not any(known.match(*failure) for failure in old)
    for identity, verdict in new:
        assert known.match(identity, verdict)
        assert not known.match(replace(identity, dtype="int8"), verdict)
        assert not known.match(
            identity, structs.replace(verdict, params=verdict.params | {"other": 1})
        )
        assert not known.match(identity, structs.replace(verdict, outcome=Outcome.HARNESS_ERROR))


WORSENING = """
import os, random
import numpy as np
from conformance import Runner, reference_outputs

class Device(Runner):
    '''Its fault depends on the size of the output. `worse` adds one of each new kind.'''

    def __init__(self, worse: bool = False):
        self.worse = worse

    def compile(self, model):
        def run(inputs):
            (y,) = reference_outputs(model, inputs)
            if y.size == 1:
                cause = "is on fire" if self.worse else "is \\x1b[1m\\"busy\\": #\\u2028\\udc80"
                raise RuntimeError(f"= unit {random.random()} {cause}")
            if self.worse and y.size == 2:
                os._exit(3)
            if self.worse and y.size == 3:
                return [y[None]]
            wrong = y.size in (2, 3, 4) and y.dtype == np.float32
            return [y + 1 + abs(y) if wrong or (self.worse and y.size in (4, 5)) else y]
        return run
"""
CASES = """
op: Relu
cases:
  - name: größen
    opsets: [14]
    dtypes: [float32]
    params: {profile: ordinary}
    matrix: {shape: [[1], [2], [3], [4], [5], [6]]}
  - {name: halves, opsets: [14], dtypes: [float16], params: {shape: [4], profile: ordinary}}
---
graph:
  name: chain
  opsets: [14]
  nodes: [{op: Relu, inputs: [X], outputs: [R]}, {op: Neg, inputs: [R], outputs: [Y]}]
args: {X: {shape: [4]}}
"""
MODEL = """
<ir_version: 8, opset_import: ["": 14]>
g (float[4] X) => (float[4] Y) {R = Abs(X) Y = Neg(R)}
"""


def test_a_faulty_runner_turns_green_and_each_new_fault_still_fails(project, capsys):
    project.write("device.py", WORSENING)
    project.write("cases/relu.yaml", CASES)
    broken = project.write("cases/broken.yaml", "op: Relu\ncasse: []\n")
    write_test_data(project.folder / "cases" / "stored #1", MODEL, [[1] * 4], [-1] * 4)
    options = "--backend=device:Device", "--samples=1", "cases"
    first = project.pytest(*options)
    assert first.counts["harness-error"] == 1 and len(first.failures) == 7, first.output
    assert main(["baseline", str(project.folder / "conformance-results")]) == 1
    rules, said = capsys.readouterr()
    assert "broken.yaml" in said and "broken.yaml" not in rules
    (project.folder / "known.yml").write_text(rules, encoding="utf-8")
    broken.unlink()
    options += ("--known-failures=known.yml", "--strict-known-failures")
    again = project.pytest(*options)
    assert (again.status, len(again.failures)) == (0, 6), again.output
    worse = project.pytest(*options, "--backend-option=worse=true")
    new = {
        (item["case"], *failure["params"]["shape"], failure["outcome"])
        for item in worse.items
        for failure in item["failures"]
        if not failure["known"]
    }
    assert new == {
        ("größen", 1, "error"),
        ("größen", 2, "crash"),
        ("größen", 3, "mismatch"),
        ("größen", 5, "mismatch"),
        ("halves", 4, "mismatch"),
    }


def test_a_random_graph_is_known_by_the_model_that_was_left_of_it(project):
    project.write(
        "random.yaml", "graph: {opsets: [18], dtypes: [float32, int32], compose: {most: 3}}"
    )
    faults = "--backend-option=op=Abs", "--backend-option=instead=Neg"
    options = "--backend=faulty:Misreads", *faults, "--ops=Abs,Relu", "--fuzz=4", "--seed=1"
    options += ("--shrink-time=0", "random.yaml")
    first = project.pytest(*options)
    models = {failure["model"] for failure in first.failures}
    assert models, first.output
    known = project.folder / "known.yaml"
    assert main(["baseline", str(project.folder / "conformance-results"), f"--update={known}"]) == 0
    again = project.pytest(*options, f"--known-failures={known}")
    assert {failure["model"] for failure in again.failures if failure["known"]} == models
    assert not any(f["model"] in models for f in again.failures if not f["known"])
