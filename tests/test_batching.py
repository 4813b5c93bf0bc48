"""Checks are built together, and ahead of their turn. Neither may change what they are."""

import os

import numpy as np
import pytest
from planned import case, plan

from conformance.accuracy.bounds import Arithmetic
from conformance.errors import HarnessError
from conformance.formats import get_format
from conformance.formats.interface import Judging
from conformance.lockstep import finished, in_lockstep
from conformance.outcomes import Outcome
from conformance.running import fuzzing, making
from conformance.running.checks import Check, Verdict
from conformance.running.settings import Settings
from conformance.sampling.choices import RandomChooser
from conformance.sampling.params import Pins

CELL = {"opsets": [22], "dtypes": ["float32"]}


def logged(log, name, *sizes):
    for size in sizes:
        log.append(name)
        yield size
    return name


def test_each_stage_runs_for_all_before_the_next_and_results_keep_their_order():
    log = []
    works = [logged(log, "a", 0, 0, 0), logged(log, "b", 0), logged(log, "c", 0, 0)]
    assert list(in_lockstep(works)) == list("abc")
    assert "".join(log) == "abcaca"


def test_a_large_piece_is_finished_before_others_grow():
    log = []
    results = in_lockstep(logged(log, name, 0, 1 << 30, 0) for name in "abc")
    assert (next(results), "".join(log)) == ("a", "abcaa")
    assert list(results) == list("bc")


@pytest.mark.parametrize("op", ["Conv", "ReduceProd", "Dropout"])
def test_samples_are_the_same_built_together_or_alone(tmp_path, monkeypatch, op):
    def samples():
        (item,) = plan(tmp_path, case(op, "marks: []"), **CELL)
        with np.errstate(all="ignore"):
            checks = list(item.checks(Settings(samples=70)))
        return [(c.params, c.model.data, [x.tobytes() for x in c.inputs.values()]) for c in checks]

    together = samples()
    monkeypatch.setattr(making, "in_lockstep", lambda works: map(finished, works))
    assert len(together) == 70
    assert samples() == together


def test_what_keeps_an_item_from_being_built_is_charged_to_that_item(project):
    project.write(
        "ours.yaml",
        """
        op: Relu
        cases:
          - {name: first, params: {shape: [2]}}
          - {name: broken, dtypes: f32, standalone: true, args: {X: {shape: "=[1 // 0]"}}}
          - {name: second, params: {shape: [3]}}
          - {name: skipped, skip: not today}
          - {name: third, params: {shape: [4]}}
        """,
    )
    run = project.pytest("--backend=reference", "ours.yaml", "--opsets=14", "--dtypes=float32")
    assert {item["case"]: list(item["counts"]) for item in run.items} == {
        "first": ["pass"],
        "broken": ["harness-error"],
        "second": ["pass"],
        "skipped": [],
        "third": ["pass"],
    }


def fuzzed(tmp_path, seed, is_wrong):
    def verdict(check: Check):
        outcome = Outcome.MISMATCH if is_wrong(check.params["shape"]) else Outcome.PASS
        return Verdict(outcome, check.params, model=hash(check.model.data))

    (item,) = plan(tmp_path, case("Relu", "marks: []"), **CELL)
    with np.errstate(all="ignore"):
        return fuzzing.fuzz(
            item,
            Settings(seed=seed, fuzz=100),
            lambda checks: list(map(verdict, checks)),
            lambda verdict: verdict.outcome.is_failure,
        )


def test_most_fuzzed_examples_are_different_models(tmp_path):
    verdicts = fuzzed(tmp_path, 0, lambda shape: False)
    assert len(verdicts) == 100
    assert len({verdict.model for verdict in verdicts}) > 75


@pytest.mark.parametrize("seed", range(3))
def test_a_failure_that_is_found_late_is_shrunk_too(tmp_path, seed):
    *passed, failure = fuzzed(tmp_path, seed, lambda shape: len(shape) > 3 and shape[3] > 6)
    assert {verdict.outcome for verdict in passed} == {Outcome.PASS}
    assert (failure.params["shape"], failure.params["data_seed"]) == ([1, 1, 1, 7], 0)


def test_a_backend_warms_up_during_collection_and_is_closed_even_if_nothing_runs(project):
    project.write(
        "noting.py",
        """
        import time
        from faulty import Relu

        class Noting(Relu):
            def warm_up(self, format):
                time.sleep(0.5)
                print("warm", format, file=open("notes", "a"), flush=True)

            def close(self):
                print("closed", file=open("notes", "a"), flush=True)
        """,
    )
    project.pytest("--backend=noting:Noting", "--ops=Relu", "--collect-only")
    assert (project.folder / "notes").read_text().splitlines() == ["warm onnx", "closed"]


class _EndsWhoeverReadsIt:
    def __reduce__(self):
        return os._exit, (7,)


def test_a_lost_tensorflow_reference_costs_one_check_of_those_built_together(tmp_path):
    (item,) = plan(tmp_path, "format: tensorflow\n" + case("Neg", "dtypes: f32"))
    recipe, chooser = item.recipe, RandomChooser(0)
    graphs = [recipe.sample(recipe.draw(chooser, Pins(), True), Arithmetic()).graph for _ in "abc"]
    judgings = Judging(), Judging(custom_ops=[_EndsWhoeverReadsIt()]), Judging()

    def outcome(graph, judging):
        try:
            _, (y,) = yield from get_format("tensorflow").building(graph, judging)
        except HarnessError as error:
            return "exited with status 7" in str(error) and "lost"
        return np.array_equal(y.value, -graph.values[0].data) and "right"

    assert list(in_lockstep(map(outcome, graphs, judgings))) == ["right", "lost", "right"]
