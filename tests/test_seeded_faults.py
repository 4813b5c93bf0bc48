"""The faults of the detection benchmark are many and varied, and the plugin catches them."""

import importlib
import shutil

from user_project import CHECKOUT, Project

from conformance.casefile.catalog import files_by_op

SAMPLE = ("Gelu", "Selu", "Sigmoid")
KINDS = {
    "ignored attribute",
    "wrong default",
    "old version's meaning",
    "wrong tail",
    "tie the other way",
    "lower precision",
    "constant operands",
    "empty tensors",
    "large sizes",
    "second shape",
}


def test_the_faults_cover_every_kind_and_family(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "benchmarks")
    by_kind = importlib.import_module("seeded_faults").FAULTS_BY_KIND
    ops = [op for faults in by_kind.values() for op in faults]
    assert len(set(ops)) == len(ops) >= 60
    assert {kind for kind, faults in by_kind.items() if len(faults) >= 3} == KINDS
    files = files_by_op("onnx")
    families = {path.parent.name for paths in files.values() for path in paths}
    assert {path.parent.name for op in ops for path in files[op]} == families


def started(project, faults):
    for module in ("mutations.py", "seeded_faults.py"):
        shutil.copy(CHECKOUT / "benchmarks" / module, project.folder)
    activations = CHECKOUT / "cases" / "onnx" / "activation"
    return project.start(
        "--backend=seeded_faults:SeededFaults",
        f"--backend-option=faults={faults}",
        "--opsets=22",
        "--dtypes=float32",
        "--tb=no",
        "--assert=plain",
        *(activations / f"{op.lower()}.yaml" for op in SAMPLE),
    )


def outcomes_of_sweeps(run):
    return {item["ops"][0]: set(item["counts"]) for item in run.items if item["case"] == "sweep"}


def test_sweeps_fail_only_with_the_faults_on(tmp_path_factory):
    faulty, sound = (Project(tmp_path_factory.mktemp(name)) for name in ("faulty", "sound"))
    processes = started(faulty, "all"), started(sound, "none")
    on, off = faulty.finish(processes[0]), sound.finish(processes[1])
    assert outcomes_of_sweeps(on) == {op: {"pass", "mismatch"} for op in SAMPLE}, on.output
    assert outcomes_of_sweeps(off) == {op: {"pass"} for op in SAMPLE}, off.output
