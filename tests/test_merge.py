"""`conformance merge` joins the parts of a run, and never passes off less as the whole."""

import pytest
from made_runs import END, FAILURE, failed_item, text_of
from user_project import THREE_SIZES

from conformance import find_runs, read_run
from conformance.cli import main

HEADER = {"type": "run", "schema": 1, "backend": "cpu", "seed": 0, "selection": "ab", "selected": 3}


class Parts:
    def __init__(self, folder, capsys):
        self.folder, self.out, self._capsys = folder / "pärts 1", folder / "out", capsys

    def write(self, number, repro=None, end=True, name=None, **header):
        folder = self.folder / (name or f"job-{number}") / "run"
        folder.mkdir(parents=True, exist_ok=True)
        own = {"shard": [number, 3], "planned": 1, "started": f"2030-01-0{5 - number}T00:00:00Z"}
        records = [
            HEADER | own | header,
            failed_item(f"i{number}", failures=[FAILURE | {"repro": repro}]),
        ]
        (folder / "results.jsonl").write_bytes(text_of(*records, *[END] * end))
        return folder

    def merge(self, *paths):
        status = main(["merge", *map(str, paths or [self.folder]), "--out", str(self.out)])
        return status, self._capsys.readouterr().err


@pytest.fixture
def parts(tmp_path, capsys):
    parts = Parts(tmp_path, capsys)
    for number in (1, 2, 3):
        parts.write(number)
    return parts


def test_the_parts_become_one_ordinary_run_with_their_reproducers(parts):
    for number, name in ((1, "a"), (2, "a"), (3, "b")):
        data = parts.write(number, f"repro/{name}") / "repro" / name / "data"
        data.mkdir(parents=True)
        (data / f"from-{number}").touch()
    assert parts.merge(*reversed(find_runs(parts.folder))) == (0, "")
    run = read_run(parts.out)
    assert (run.complete, run.header["shard"], run.header["planned"]) == (True, None, 3)
    assert run.header["started"] == "2030-01-02T00:00:00Z"
    assert [found["id"] for found in run.items] == ["i1", "i2", "i3"]
    folders = [run.folder / found["failures"][0]["repro"] for found in run.items]
    assert [file.name for f in folders for file in f.glob("data/*")] == ["from-1"] * 2 + ["from-3"]


@pytest.mark.parametrize(
    ("damage", "message", "kept"),
    [
        (lambda file: file.unlink(), "part 2/3 is missing", 2),
        (lambda file: file.write_bytes(b""), "part 2/3 is missing", 2),
        (lambda file: file.write_bytes(file.read_bytes()[:-5]), "is incomplete: it has 1 of 1", 3),
        (lambda file: file.write_bytes(file.read_bytes()[:-40]), "is incomplete: it has 0 of 1", 2),
    ],
    ids=["lost", "empty", "no end", "half an item"],
)
def test_a_run_that_lacks_anything_is_written_as_incomplete(parts, damage, message, kept):
    damage(parts.write(2) / "results.jsonl")
    status, said = parts.merge()
    assert status == 1 and message in said
    run = read_run(parts.out)
    assert (run.complete, len(run.items), run.header["planned"]) == (False, kept, 3)
    assert b'"end"' not in (run.folder / "results.jsonl").read_bytes()


def test_parts_that_do_not_add_up_to_the_selection_are_incomplete(parts):
    parts.write(2, planned=0)
    status, said = parts.merge()
    assert (status, read_run(parts.out).complete) == (1, False)
    assert "planned 2 items between them, but 3 were selected" in said


@pytest.mark.parametrize(
    "change",
    [
        {"backend": "openvino"},
        {"options": {"threads": "2"}},
        {"versions": {"onnxruntime": "2"}},
        {"harness": {"onnx": "2"}},
        {"seed": 1},
        {"level": "smoke"},
        {"samples": 2},
        {"precision": "float16"},
        {"filters": {"ops": ["Relu"]}},
        {"claim": ["Relu"]},
        {"corpus": "cd"},
        {"selection": "cd"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_mismatched_part_is_named_with_what_differs(parts, change):
    parts.write(1, **change)
    status, said = parts.merge()
    assert (status, parts.out.exists()) == (2, False)
    assert f"job-1/run) is mismatched: it has {next(iter(change))} " in said
    assert said.count("is mismatched") == 1


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({}, "part 2/3 is repeated"),
        ({"shard": [2, 4]}, "it has number of parts 4"),
        ({"shard": None}, "again/run is not a part"),
        ({"shard": [4, 3]}, "again/run is not a part"),
    ],
)
def test_a_run_that_does_not_belong_is_refused(parts, extra, message):
    parts.write(2, name="again", **extra)
    status, said = parts.merge()
    assert (status, parts.out.exists()) == (2, False)
    assert message in said


def test_no_parts_are_no_run(parts):
    assert parts.merge(parts.folder / "nowhere")[0] == 2


def test_parts_from_different_processors_join_and_name_both(parts):
    parts.write(1, device="EPYC")
    parts.write(2, device="Xeon")
    assert parts.merge()[0] == 0
    assert read_run(parts.out).header["device"] == "EPYC, Xeon"


def test_only_folders_inside_a_part_are_copied(parts):
    (elsewhere := parts.folder / "elsewhere").mkdir()
    (elsewhere / "file").touch()
    parts.write(1, "../../elsewhere")
    parts.write(2, "repro/gone")
    (kept := parts.write(3, "repro/c") / "repro" / "c").mkdir(parents=True)
    (kept / "link").symlink_to(elsewhere)
    status, said = parts.merge()
    run = read_run(parts.out)
    assert status == 0 and said.count("lacks its reproducer") == 2
    assert [found["failures"][0]["repro"] for found in run.items] == [None, None, "repro/c"]
    assert sorted(path.name for path in run.folder.rglob("*")) == ["c", "repro", "results.jsonl"]
    assert list(parts.out.parent.glob("else*")) == []


def test_real_shards_join_into_the_run_that_they_were_cut_from(project):
    project.write("relu.yaml", THREE_SIZES.replace("[float32]", "[float32, float16, int32]"))
    options = "--backend=faulty:Relu", "--backend-option=fault=value", "--samples=3", "relu.yaml"
    for shard in ("1/2", "2/2"):
        project.pytest(*options, f"--shard={shard}", "--results=parts")
    assert main(["merge", str(project.folder / "parts"), f"--out={project.folder / 'all'}"]) == 0
    run = read_run(project.folder / "all")
    assert run.complete
    assert sorted(found["dtype"] for found in run.items) == ["float16", "float32", "int32"]
    for found in run.items:
        assert (run.folder / found["failures"][0]["repro"] / "model.onnx").is_file()
