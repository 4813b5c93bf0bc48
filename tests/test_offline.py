"""`export` and `verify` give the verdicts of a live run, and nothing else is ever a pass."""

import json
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnx
import pytest
from board import run_export
from made_runs import counts_of
from onnx import numpy_helper
from user_project import Project

from conformance import Outcome, read_run
from conformance.casefile.catalog import shipped_folder
from conformance.cli import main
from conformance.running.checks import Verdict
from conformance.running.generated import GeneratedItem

CASES = """
op: Relu
cases:
  - {name: "..é? *", opsets: [14], dtypes: [float32], params: {shape: [2], operands: fed}}
  - {name: off, opsets: [14], dtypes: [float32], skip: not today}
  - name: loose
    opsets: [14]
    dtypes: [float32]
    params: {shape: [2], operands: fed, profile: ordinary}
    tolerance: {atol: 0.01, reason: a lookup table}
  - {name: fused, opsets: [14], dtypes: [float32], structure: {any: {optimized: {present: Relu}}}}
  - {name: theirs, opsets: [14], dtypes: [float32], structure: {npu: {imported: {absent: Relu}}}}
"""
# Properties, undefined elements, signed zeros, containers, strings and types narrower than a byte.
OPS = "TopK,Dropout,Div,Transpose,SequenceErase,Optional,ZipMap,DictVectorizer,StringConcat,Cast"


def export(folder, *arguments):
    assert main(["export", f"--out={folder}", *map(str, arguments)]) == 0
    return folder


def verify(folder, *arguments):
    results = folder.with_name("verified")
    shutil.rmtree(results, ignore_errors=True)
    status = main(["verify", str(folder), *map(str, arguments), f"--results={results}"])
    return status, read_run(results)


def counts(run):
    return counts_of(run.items)


def verdicts(items):
    def kept(item):
        keys = "outcome", "params", "message", "known"
        failures = [{key: failure[key] for key in keys} for failure in item["failures"]]
        return item | {"failures": failures, "rerun": None, "notes": list(item.get("notes", ()))}

    return {item["id"]: kept(item) for item in items}


def listed(folder):
    return (folder / "data_sets.txt").read_text().splitlines()


def data_sets(folder):
    return [folder / line for line in listed(folder)]


def answer_rightly(folder):
    for file in list(folder.rglob("output_*.pb")):
        shutil.copy(file, file.with_name(file.name.replace("output", "actual")))
    return folder


def rewrite(file, change):
    array = numpy_helper.to_array(onnx.load_tensor(file))
    onnx.save_tensor(numpy_helper.from_array(np.asarray(change(array))), file)


def one_case(tmp_path, text, *arguments):
    case = Project(tmp_path).write("case.yaml", text)
    return answer_rightly(export(tmp_path / "export", case, "--level=smoke", *arguments))


@pytest.fixture(scope="module")
def relu_export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("relu") / "export"
    selection = "--ops=Relu", "--formats=onnx", "--dtypes=float32", "--opsets=14", "--samples=3"
    return export(folder, *selection)


@pytest.fixture
def relu(relu_export, tmp_path):
    return Path(shutil.copytree(relu_export, tmp_path / "an export é"))


def test_verdicts_on_onnxruntime_are_those_of_a_live_run_and_the_export_is_a_test(project):
    selection = f"--ops={OPS}", "--formats=onnx", "--opsets=1,21", "--samples=3", "--seed=5"
    selection += ("--dtypes=float32,int32,int4,string",)
    backend = "--backend=onnxruntime", "--no-known-failures"
    live = project.pytest(*backend, *selection)
    folder = export(project.folder / "export", *selection)
    run_export(folder, "onnxruntime", outputs=project.folder / "back")
    status, run = verify(folder, project.folder / "back")
    assert (status, verdicts(run.items)) == (live.status, verdicts(live.items))
    assert run.complete and live.counts["pass"] > 50
    assert {op for item in run.items for op in item["ops"]} >= set(OPS.split(","))
    for key in "seed", "level", "samples", "filters", "corpus", "harness", "planned", "selection":
        assert run.header.get(key) == live.records[0].get(key), key
    again = project.pytest(*backend, folder)
    assert again.counts == live.counts
    assert len({item["id"] for item in again.items}) == len(again.items)


@pytest.mark.parametrize(
    ("runner", "options", "outcomes"),
    [
        ("faulty:KeepsItsSize", {}, {"pass", "mismatch", "unsupported"}),
        ("faulty:Relu", {"fault": "raises"}, {"pass", "error", "unsupported"}),
    ],
)
def test_verdicts_on_faulty_runners_are_those_of_a_live_run(
    project, monkeypatch, runner, options, outcomes
):
    monkeypatch.chdir(project.folder)
    shipped = next(shipped_folder().glob("onnx/**/relu.yaml"), shipped_folder())
    selection = project.write("cases.yaml", CASES), shipped, "--ops=Relu", "--formats=onnx"
    selection += "--opsets=14", "--dtypes=float32"
    project.write("known.yaml", "- {op: Relu, when: =len(shape) > 2, reason: too deep}")
    given = [f"--backend-option={key}={value}" for key, value in options.items()]
    live = project.pytest(f"--backend={runner}", *given, "--known-failures=known.yaml", *selection)
    folder = export(project.folder / "export", *selection)
    assert all(re.fullmatch(r"[\w/-]+", line, re.ASCII) for line in listed(folder))
    run_export(folder, runner, options)
    project.write("cases.yaml", "op: [")
    status, run = verify(folder, "--known-failures=known.yaml")
    assert (status, verdicts(run.items)) == (live.status, verdicts(live.items))
    assert set(counts(run)) >= outcomes


@pytest.mark.skipif(not find_spec("tensorflow"), reason="needs the tensorflow extra")
def test_a_graphdef_is_judged_by_its_properties_and_refused_without_tensorflow(
    tmp_path, monkeypatch
):

    monkeypatch.setattr("conformance.formats.close_formats", lambda: None)  # one slow import
    folder = one_case(
        tmp_path,
        """
        op: ArgMax
        format: tensorflow
        cases:
          - {name: ties, dtypes: [float32], args: {input: {values: [3, 3, 1]}, dimension: 0}}
        """,
    )
    (data_set,) = data_sets(folder)
    rewrite(data_set / "actual_0.pb", lambda indices: 1 - indices)
    assert counts(verify(folder)[1]) == {"pass": 1}
    rewrite(data_set / "actual_0.pb", lambda indices: indices * 0 + 2)
    assert counts(verify(folder)[1]) == {"mismatch": 1}
    monkeypatch.undo()
    monkeypatch.setattr("conformance.formats.tensorflow.proxy.find_spec", lambda name: None)
    status, run = verify(folder)
    assert (status, counts(run)) == (1, {"harness-error": 1})
    assert "extra is not installed" in run.items[0]["failures"][0]["message"]


@pytest.mark.parametrize(
    ("op", "args", "change", "outcome"),
    [
        ("Transpose", "{data: {values: [-0.0, 1]}}", np.abs, "mismatch"),
        ("Exp", "{input: {values: [1, 2]}}", lambda y: np.nextafter(y, np.float32(9)), "pass"),
        ("Exp", "{input: {values: [1, 2]}}", lambda y: y * np.float32(1.0001), "mismatch"),
    ],
)
def test_bounds_survive_the_files(tmp_path, op, args, change, outcome):
    params = "{shape: [2], operands: fed}"
    case = f"{{name: a, dtypes: [float32], params: {params}, args: {args}}}"
    folder = one_case(tmp_path, f"op: {op}\ncases: [{case}]")
    rewrite(data_sets(folder)[0] / "actual_0.pb", change)
    assert counts(verify(folder)[1]) == {outcome: 1}


def test_a_lower_precision_widens_the_bounds(tmp_path):
    case = "{name: a, dtypes: [float32], params: {shape: [8], profile: ordinary}}"
    folder = one_case(tmp_path, f"op: Tanh\ncases: [{case}]", "--precision=float16")
    rewrite(data_sets(folder)[0] / "actual_0.pb", lambda y: y.astype("f2").astype("f4"))
    run = verify(folder)[1]
    assert (counts(run), run.header["precision"]) == ({"pass": 1}, "float16")


def test_structure_for_the_named_backend_is_no_pass(tmp_path):
    run = verify(one_case(tmp_path, CASES), "--backend=npu")[1]
    by_case = {item["case"]: item["counts"] for item in run.items}
    assert by_case["fused"] == by_case["theirs"] == {"unsupported": 1}
    assert by_case["loose"] == {"pass": 1}


def test_an_untouched_export_does_not_verify_even_if_every_failure_is_known(relu, tmp_path, capsys):
    known = Project(tmp_path).write("known.yaml", "- {op: Relu, reason: anything}")
    for arguments in [], [relu], [f"--known-failures={known}"]:
        status, run = verify(relu, *arguments)
        assert (status, list(counts(run))) == (1, ["error"])
        assert "nothing came back" in capsys.readouterr().out
        assert not any(failure["known"] for item in run.items for failure in item["failures"])
    assert verify(answer_rightly(relu))[0] == 0


def test_a_baseline_neither_lists_nor_prunes_what_did_not_come_back(relu, tmp_path, capsys):
    known, first = tmp_path / "known.yaml", data_sets(answer_rightly(relu))[0]
    rewrite(first / "actual_0.pb", lambda y: y[None])
    assert main(["baseline", str(verify(relu)[1].folder), f"--update={known}"]) == 0
    before = known.read_text()
    (first / "actual_0.pb").unlink()
    assert main(["baseline", str(verify(relu)[1].folder), f"--update={known}", "--prune"]) == 1
    assert "nothing came back" in capsys.readouterr().err and known.read_text() == before


def as_external_data_of_the_expected(file):
    tensor = onnx.load_tensor(file)
    offset = file.read_bytes().rindex(tensor.raw_data)
    onnx.external_data_helper.set_external_data(tensor, "output_0.pb", offset)
    tensor.ClearField("raw_data")
    onnx.save_tensor(tensor, file)


def status_of(text):
    return lambda file: file.with_name("status.txt").write_bytes(text.encode())


@pytest.mark.parametrize(
    ("damage", "outcome", "message"),
    [
        (Path.unlink, "error", "neither outputs nor a status"),
        (lambda f: f.write_bytes(b""), "error", "empty"),
        (lambda f: f.write_bytes(f.read_bytes()[:-1]), "error", "actual_0.pb cannot be read"),
        (lambda f: f.rename(f.with_name("actual_1.pb")), "error", "actual_0.pb cannot be read"),
        (lambda f: shutil.copy(f, f.with_name("actual_1.pb")), "mismatch", "number of outputs"),
        (lambda f: rewrite(f, lambda y: y[None]), "mismatch", "wrong shape"),
        (lambda f: rewrite(f, lambda y: y.astype("f8")), "mismatch", "wrong dtype"),
        (status_of("\ufeffcrash: bus error\r\n"), "crash", "bus error"),
        (as_external_data_of_the_expected, "error", "actual_0.pb cannot be read: External"),
        (status_of("TIMEOUT"), "timeout", "no reason"),
        (status_of("pass"), "error", "starts with 'pass'"),
        (status_of(""), "error", "status.txt cannot be read"),
    ],
)
def test_a_bad_answer_costs_its_check(relu, damage, outcome, message):
    first, *others = data_sets(answer_rightly(relu))
    damage(first / "actual_0.pb")
    status, run = verify(relu)
    assert (status, counts(run)) == (1, {outcome: 1, "pass": len(others)})
    (failure,) = [failure for item in run.items for failure in item["failures"]]
    assert message in failure["message"] and relu / failure["data_set"] == first
    assert (run.folder / failure["repro"] / "report.md").is_file()


def test_a_device_that_supports_nothing_proves_nothing(relu):
    for data_set in data_sets(relu):
        (data_set / "status.txt").write_text("unsupported no Relu")
    status, run = verify(relu)
    assert (status, run.items[0]["notes"]) == (1, {"unsupported": "no Relu"})


def test_unsupported_fails_only_inside_the_claim(relu, tmp_path):
    (data_sets(answer_rightly(relu))[0] / "status.txt").write_text("unsupported")
    for op, status in ("Abs", 0), ("Relu", 1):
        claim = Project(tmp_path).write("claim.yaml", f"- op: {op}")
        assert verify(relu, f"--claim={claim}")[0] == status


@pytest.mark.parametrize("name", ["output_0.pb", "input_0.pb", "../model.onnx", "../checks.json"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"\x10\x01")])
def test_a_changed_export_is_not_trusted(relu, name, damage):
    first, *others = data_sets(answer_rightly(relu))
    damage(first / name)
    status, run = verify(relu)
    assert (status, counts(run)) == (1, {"harness-error": 1, "pass": len(others)})


def test_nor_are_bounds_that_were_loosened(relu):
    file = data_sets(answer_rightly(relu))[0].with_name("checks.json")
    stored = json.loads(file.read_text())
    stored["data_sets"][0]["bounds"][0]["any_shape"] = True
    file.write_text(json.dumps(stored))
    assert "harness-error" in counts(verify(relu)[1])


def test_a_run_names_the_harness_that_drew_its_checks(relu):
    manifest = json.loads((relu / "export.json").read_text())
    manifest["harness"]["source"] = "older"
    (relu / "export.json").write_text(json.dumps(manifest))
    header = verify(relu)[1].header
    assert header["harness"]["source"] == "older" != header["verified_by"]["source"]


def test_an_edited_folder_is_run_by_its_new_values(relu, project):
    rewrite(data_sets(relu)[0] / "output_0.pb", lambda y: y + 1)
    halves = "--backend=faulty:InHalves", "--backend-option=precision=float16"
    run = project.pytest(*halves, relu)
    assert run.counts == {"mismatch": 1, "pass": len(data_sets(relu)) - 1}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: json.dumps({"export_version": 2}), "export of version 2"),
        (lambda text: text[:-20], "cannot read"),
        (lambda text: text.replace('"path":"onnx', '"path":"../onnx'), "cannot read"),
    ],
)
def test_an_export_that_cannot_be_read_is_refused(relu, capsys, change, message):
    (relu / "export.json").write_text(change((relu / "export.json").read_text()))
    assert main(["verify", str(relu), f"--results={relu / 'results'}"]) == 2
    assert message in capsys.readouterr().err and not (relu / "results").exists()


@pytest.mark.parametrize(("outcome", "status"), [("unjudged", 0), ("harness-error", 1)])
def test_a_check_that_was_not_built_keeps_its_verdict(tmp_path, monkeypatch, outcome, status):
    built, unbuilt = GeneratedItem.checks, Verdict(Outcome(outcome), {"alpha": np.inf}, "why")
    monkeypatch.setattr(GeneratedItem, "checks", lambda *given: [unbuilt, *built(*given)])
    selection = "--ops=Relu", "--formats=onnx", "--level=smoke"
    assert main(["export", *selection, f"--out={tmp_path / 'export'}"]) == status
    verified, run = verify(answer_rightly(tmp_path / "export"))
    assert (verified, counts(run)[outcome]) == (status, len(run.items))


def test_export_overwrites_nothing_and_leaves_no_half(relu, tmp_path, capsys):
    before = sorted(relu.rglob("*"))
    assert main(["export", "--ops=Abs", "--formats=onnx", f"--out={relu}"]) == 2
    assert sorted(relu.rglob("*")) == before
    unmet = "{name: b, params: {shape: [1, 3, 4], group: 2}}"
    case = Project(tmp_path).write("a.yaml", f"op: Conv\ncases: [{{name: a}}, {unmet}]")
    assert main(["export", str(case), "--level=smoke", f"--out={tmp_path / 'new'}"]) == 2
    assert "a.yaml:2" in capsys.readouterr().err and not list(tmp_path.glob("new/*"))
