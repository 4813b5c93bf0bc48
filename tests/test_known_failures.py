"""Known-failure rules excuse what they name, and nothing else."""

from dataclasses import replace
from pathlib import Path

import conformance_runners
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs
from properties import JSON_VALUES, seeded
from user_project import CHECKOUT, arguments

from conformance.casefile.discovery import files_at
from conformance.errors import FileError
from conformance.outcomes import Outcome
from conformance.running.checks import Verdict
from conformance.running.identity import Identity
from conformance.running.known_failures import KnownFailures
from conformance.running.rules import Rule, read_rules

ITEM = Identity("onnx", ["Conv"], 11, 13, "float32", "sweep")
FAILURE = Verdict(Outcome.MISMATCH, {"group": 2, "pads": None}, "3 of 8 elements are off")
RULE = {
    "op": "Conv",
    "versions": "1..11",
    "dtypes": ["float", "fp16"],
    "outcome": "mismatch",
    "runtime": {"faulty": ">=1.2,<2"},
    "message": r"\d+ elements",
    "when": "=group > 1 and not pads",
    "reason": "groups are mixed up",
}


def rules(tmp_path, **changes):
    path = tmp_path / "known.yaml"
    path.write_text(yaml.safe_dump([RULE | changes], sort_keys=False))
    return KnownFailures([path], {"faulty": "1.4.0"})


def test_a_rule_matches_when_every_key_does(tmp_path):
    assert rules(tmp_path).match(ITEM, FAILURE)[0] == "groups are mixed up"


@pytest.mark.parametrize(
    "change",
    [
        {"op": "MaxPool"},
        {"format": "tensorflow"},
        {"case": "ours"},
        {"versions": 22},
        {"dtypes": "float64"},
        {"outcome": "crash"},
        {"runtime": {"faulty": "1.3"}},
        {"runtime": {"other": ">=1"}},
        {"message": "wrong shape"},
        {"when": "=group > 2"},
        {"when": "=max(pads) > 0"},
        {"when": "=not pdas"},
        {"symptom": "wrong shape"},
        {"checks": {}},
        {"checks": {ITEM.id: "bcdfg"}},
        {"checks": {"onnx/Conv/opset13/float16/sweep": "any"}},
    ],
    ids=str,
)
def test_any_one_key_can_keep_a_rule_from_matching(tmp_path, change):
    assert rules(tmp_path, **change).match(ITEM, FAILURE) is None


@pytest.mark.parametrize("pasted", [{"message": "8\xa0elements"}, {"symptom": "wrong\xa0values"}])
def test_a_no_break_space_stands_for_a_plain_one(tmp_path, pasted):
    assert rules(tmp_path, **pasted).match(ITEM, FAILURE)


def test_no_rule_excuses_a_harness_error(tmp_path):
    error = Verdict(Outcome.HARNESS_ERROR, FAILURE.params, FAILURE.message)
    (tmp_path / "known.yaml").write_text("- {op: Conv, reason: anything}")
    known = KnownFailures([tmp_path / "known.yaml"], {})
    assert known.match(ITEM, FAILURE) and known.match(ITEM, error) is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"reason": ""}, "known.yaml:11: reason"),
        ({"mesage": "x"}, "did you mean 'message'?"),
        ({"message": "("}, "valid regular expression"),
        ({"when": "group > 1"}, "starts with `=`"),
        ({"runtime": {"faulty": "newer"}}, "Invalid specifier"),
        ({"checks": {ITEM.id: "all"}}, "expected `any`"),
    ],
)
def test_mistakes_in_a_rule_are_named(tmp_path, change, message):
    with pytest.raises(FileError) as raised:
        rules(tmp_path, **change)
    assert message in str(raised.value)


def test_a_known_failure_is_green_and_still_counted(project):
    project.write(
        "known.yaml", "- {op: Relu, outcome: mismatch, when: '=shape == [2]', reason: tail}"
    )
    run = project.pytest(*arguments(project, "value"), "--known-failures=known.yaml")
    assert (run.status, run.counts, run.failures[0]["known"]) == (
        0,
        {"pass": 2, "mismatch": 1},
        True,
    )
    assert "1 xfailed" in run.output
    assert "1 cells: 1 fail" in run.output
    assert project.pytest(*arguments(project, "raises"), "--known-failures=known.yaml").status == 1


def test_a_rule_that_stops_matching_is_reported_and_fails_on_request(project):
    project.write("known.yaml", "- {op: Relu, reason: mended}\n- {op: Conv, reason: not run}\n")
    options = (*arguments(project, "none"), "--known-failures=known.yaml")
    run = project.pytest(*options)
    assert run.status == 0
    assert "known.yaml:1" in run.output
    assert "known.yaml:2" not in run.output
    assert project.pytest(*options, "--strict-known-failures").status == 1


def test_the_shipped_list_holds_for_its_own_backend_and_options_alone(project):
    project.write(
        "vendor.py",
        """
        from conformance_runners.onnxruntime import OnnxRuntime

        class Theirs(OnnxRuntime):
            pass
        """,
    )
    cell = ("--ops=Gather", "--opsets=13", "--dtypes=string")
    assert project.pytest("--backend=onnxruntime", *cell).status == 0
    for other in (
        ["--backend=onnxruntime", "--no-known-failures"],
        ["--backend=onnxruntime", "--backend-option=threads=2"],
        ["--backend=vendor:Theirs"],
    ):
        run = project.pytest(*other, *cell)
        assert (run.status, run.failures[0]["known"]) == (1, False)


def test_each_shipped_rule_names_its_format():
    """The formats share the names of many ops, and `cpu` and `openvino` take both."""
    files = list(CHECKOUT.glob("runners/known_failures/*/*.yaml"))
    rules = [(file, rule) for file in files for rule in yaml.safe_load(file.read_text())]
    assert rules
    assert [file.name for file, rule in rules if "format" not in rule] == []


def test_an_ops_rule_does_not_excuse_a_pattern_that_holds_the_op(tmp_path):
    def covers(rule):
        (tmp_path / "rules.yaml").write_text(yaml.safe_dump([rule | {"reason": "It is wrong."}]))
        pattern = Identity("onnx", ["Conv", "Mul"], None, 13, "float32", "sweep", "conv_scale")
        return KnownFailures([tmp_path / "rules.yaml"], {}).match(pattern, FAILURE) is not None

    assert covers({"graph": "conv_scale"})
    assert not covers({"graph": "conv_bias"})
    assert not covers({"op": "Conv"})


def test_a_folder_gives_its_yaml_and_yml_files(tmp_path):
    for name in ("a.yaml", "b.yml", "c.YML", "notes.txt"):
        (tmp_path / name).write_text(f"- {{case: {name}, reason: {name}}}")
    assert [p.reason for p in KnownFailures([tmp_path], {}).rules] == ["a.yaml", "b.yml", "c.YML"]


def test_shipped_rules_are_read_when_needed_and_none_is_missed():
    for folder in Path(conformance_runners.__file__).with_name("known_failures").iterdir():
        rules = [p for file in files_at([folder]) for p in read_rules(file) if not p.rule.runtime]
        known = KnownFailures([folder], {})
        for placed in rules:
            rule = placed.rule
            graph = rule.graph and rule.graph[0]
            identity = replace(ITEM, format=rule.format, ops=(rule.op or [])[-1:], graph=graph)
            identity = replace(identity, case=(rule.case or [ITEM.case])[0])
            assert placed.place in [found.place for found in known.about(identity)]
    shipped = [folder.with_name("onnxruntime")]
    assert len(KnownFailures(shipped, {}).rules) < len(KnownFailures(files_at(shipped), {}).rules)


CHOICES = {
    "op": ["Conv", "Relu", "Abs"],
    "case": ["sweep", "ours"],
    "versions": [11, 22],
    "dtypes": ["float32", "int8"],
    "outcome": ["mismatch", "crash"],
}
FACTS = st.fixed_dictionaries({key: st.sampled_from(some) for key, some in CHOICES.items()})
KEYS = st.fixed_dictionaries(
    {},
    optional={k: st.lists(st.sampled_from(v), min_size=1, max_size=2) for k, v in CHOICES.items()},
)


@seeded()
@given(st.lists(KEYS, max_size=5), st.lists(FACTS, max_size=5), st.booleans())
def test_the_first_rule_whose_keys_all_hold_matches_and_the_idle_are_named(
    tmp_path_factory, keys, failures, as_windows_saves
):
    path = tmp_path_factory.mktemp("rules") / "known.yml"
    text = "".join(f"- {rule | {'reason': f'r{line}'}}\n" for line, rule in enumerate(keys, 1))
    path.write_text(text, *(["utf-8-sig", None, "\r\n"] if as_windows_saves else []))
    known, records, used, in_scope = KnownFailures([path], {}), [], set(), set()
    for facts in failures:
        broken = [{key for key in rule if facts[key] not in rule[key]} for rule in keys]
        first = [line for line, which in enumerate(broken, 1) if not which][:1]
        identity = Identity(
            "onnx", [facts["op"]], facts["versions"], 22, facts["dtypes"], facts["case"]
        )
        found = known.match(identity, Verdict(Outcome(facts["outcome"]), {}))
        assert ([found[0]] if found else []) == [f"r{line}" for line in first]
        used.update(first)
        in_scope.update(line for line, which in enumerate(broken, 1) if which <= {"outcome"})
        failed = {"counts": {facts["outcome"]: 1}, "failures": [{"rule": found and found[1]}]}
        records.append(vars(identity) | failed)
    idle = [int(place.rpartition(":")[2]) for place in known.unmatched(records)]
    assert idle == sorted(in_scope - used)


@seeded()
@given(st.sampled_from(list(Rule.model_fields)), JSON_VALUES | st.text("=()[]*.<>1a ", max_size=5))
def test_any_value_gives_a_rule_or_a_mistake_with_its_place(tmp_path_factory, key, value):
    try:
        known = rules(tmp_path_factory.mktemp("rules"), **{key: value})
    except FileError as error:
        assert error.location.path.name == "known.yaml" and error.cause  # noqa: PT017
    else:
        known.match(ITEM, FAILURE)
        assert not known.match(ITEM, structs.replace(FAILURE, outcome=Outcome.HARNESS_ERROR))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("op: maxpool", "did you mean 'MaxPool'"),
        ("op: \uff23onv", "did you mean 'Conv'"),
        ("op: , dtypes: f32", "`op` has no value"),
    ],
)
def test_a_rule_that_says_other_than_it_seems_to_is_refused(tmp_path, keys, cause):
    (tmp_path / "known.yaml").write_text(f"- {{{keys}, reason: Seen.}}", encoding="utf-8")
    with pytest.raises(FileError, match=cause):
        KnownFailures([tmp_path / "known.yaml"], {})
