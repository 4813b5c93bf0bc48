"""--shard splits a run evenly, and in the same way everywhere."""

import random

import pytest
from made_runs import records_of
from user_project import ONE_CELL

from conformance.cli.merge import merge
from conformance.running.shards import dealt, falls_to, selection_hash

IDS = [f"onnx/Op{op}/opset{opset}" for op in range(17) for opset in range(op)]


@pytest.mark.parametrize("parts", [1, 2, 7, 200])
def test_the_parts_are_even_and_hold_everything_once_in_any_order(parts):
    shuffled = random.Random(0).sample(IDS, len(IDS))
    shards = [dealt(IDS, str, (part, parts)) for part in range(1, parts + 1)]
    assert sorted(id for shard in shards for id in shard) == sorted(IDS)
    assert max(map(len, shards)) - min(map(len, shards)) <= 1
    assert set(dealt(shuffled, str, (1, parts))) == set(shards[0])
    assert sum(falls_to(IDS[0], (part, parts)) for part in range(1, parts + 1)) == 1


def test_a_selection_goes_by_its_ids_and_not_by_their_order():
    assert selection_hash(IDS) == selection_hash(IDS[::-1]) != selection_hash(IDS[1:])


def test_an_empty_shard_is_green_and_whole(project):
    run = project.pytest("--backend=faulty:Relu", *ONE_CELL, "--shard=9/9")
    header, end = run.records
    assert (run.status, end) == (0, {"type": "end"}), run.output
    assert (header["shard"], header["planned"], header["selected"]) == ([9, 9], 0, 2)


@pytest.mark.parametrize(("shard", "status"), [("1/2", 0), ("1/1", 1)])
def test_judging_nothing_fails_only_a_shard_that_is_the_whole_run(project, shard, status):
    run = project.pytest("--backend=faulty:Declines", *ONE_CELL, f"--shard={shard}")
    assert (run.status, run.counts.keys()) == (status, {"unsupported"}), run.output
    assert "none of them judged" in run.output


def test_shards_of_timed_fuzzing_add_up_with_or_without_workers(project):
    options = "--backend=faulty:Declines", "--ops=Relu", "--formats=onnx", "--fuzz-time=0.2"
    for more in (["--shard=1/2"], ["--shard=2/2", "-n1"]):
        project.pytest(*options, "--seed=1", "--results=parts", *more)
    assert merge([project.folder / "parts"], project.folder / "whole") == 1  # nothing was judged
    header, *items, end = records_of(*project.folder.glob("whole/*"))
    assert end == {"type": "end"}
    assert len({item["id"] for item in items}) == len(items) == header["selected"] > 10
    assert any(item.get("skipped") == "there was no time to fuzz it" for item in items)
