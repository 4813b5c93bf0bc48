from itertools import combinations_with_replacement, product

import pytest
from conformance_reports.changes import Difference, Kind, changes
from made_runs import item, run

from conformance import Outcome


def kind_of(old, new, **header):
    found = changes(run(old), run(new, **header)).items
    return found[0].kind if found else None


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("pass pass", "pass pass", None),
        ("pass mismatch", "pass mismatch", None),
        ("pass pass", "pass mismatch", Kind.FAILING),
        ("unsupported", "error", Kind.FAILING),
        ("pass mismatch", "mismatch mismatch", Kind.FAILING),
        ("pass mismatch", "pass crash", Kind.FAILING),
        ("error", "mismatch", Kind.FAILING),
        ("pass mismatch", "mismatch pass", Kind.FAILING),
        ("pass pass", "unsupported unsupported", Kind.UNSUPPORTED),
        ("pass pass", "pass unsupported", Kind.UNSUPPORTED),
        ("pass pass unsupported", "pass unsupported unsupported", Kind.UNSUPPORTED),
        ("pass mismatch", "unsupported unsupported", Kind.UNSUPPORTED),
        ("pass pass", "pass unjudged", Kind.UNJUDGED),
        ("pass pass", "pass harness-error", Kind.UNJUDGED),
        ("pass mismatch", "pass harness-error", Kind.UNJUDGED),
        ("pass mismatch", "pass unjudged", Kind.UNJUDGED),
        ("mismatch", "", Kind.UNJUDGED),
        ("pass mismatch", "pass pass", Kind.FIXED),
        ("crash unsupported", "pass unsupported", Kind.FIXED),
        ("mismatch mismatch", "pass mismatch", Kind.IMPROVED),
        ("crash", "error", Kind.IMPROVED),
        ("pass crash", "pass unsupported", Kind.DECLINED),
        ("unsupported", "pass", Kind.GAINED),
        ("harness-error", "pass", Kind.GAINED),
    ],
)
@pytest.mark.parametrize("known", [False, True])
def test_the_same_checks(old, new, kind, known):
    assert kind_of(item(old, known=known), item(new, known=known)) is kind


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("pass pass mismatch", "pass mismatch mismatch", None),
        ("pass pass unsupported", "pass unsupported unsupported", None),
        ("pass pass", "pass unjudged", None),
        ("pass pass", "pass error", Kind.FAILING),
        ("pass mismatch", "pass crash", Kind.FAILING),
        ("pass mismatch", "mismatch mismatch", Kind.FAILING),
        ("pass pass", "pass unsupported", Kind.UNSUPPORTED),
        ("pass unsupported", "unsupported unsupported", Kind.UNSUPPORTED),
        ("pass pass", "unjudged unjudged", Kind.UNJUDGED),
        ("pass mismatch", "pass pass", Kind.FIXED),
    ],
)
def test_of_other_draws_only_the_outcomes_count(old, new, kind):
    assert kind_of(item(old), item(new), seed=1) is kind


def test_a_rule_changes_nothing_but_a_failure_that_it_does_not_cover_is_new():
    listed, unlisted = item("pass error", known=True), item("pass error")
    assert kind_of(unlisted, listed) is None
    assert kind_of(listed, unlisted) is None
    assert kind_of(listed, unlisted, seed=1) is Kind.FAILING


@pytest.mark.parametrize("seed", [0, 1])
def test_every_pair_of_small_items(seed):
    small = [c for n in range(3) for c in combinations_with_replacement(Outcome, n)]
    for old, new in product(small, repeat=2):
        kind = kind_of(item(" ".join(old)), item(" ".join(new)), seed=seed)
        failed, fails = (any(o.blames_backend for o in side) for side in (old, new))
        if fails and not failed:
            assert kind is Kind.FAILING
        if kind is Kind.FIXED:
            assert failed and not fails and Outcome.PASS in new
        if not fails and Outcome.UNSUPPORTED not in new:
            assert not (kind and kind.is_regression)
        if (failed and not fails) or (Outcome.PASS in old and Outcome.PASS not in new):
            assert kind, (old, new)


@pytest.mark.parametrize(
    ("header", "kind"),
    [
        ({}, Kind.REMOVED),
        ({"complete": False}, Kind.NOT_RUN),
        ({"shard": [1, 2]}, Kind.NOT_RUN),
        ({"filters": {"ops": ["Abs"]}}, Kind.NOT_RUN),
    ],
)
def test_an_absent_item_is_not_fixed(header, kind):
    found = changes(run(item("crash")), run(item("crash", op="Abs"), **header))
    assert {change.kind for change in found.items} == {kind, Kind.ADDED}
    assert not found.regressions and not found.compared


def test_a_change_is_told_by_what_brought_it():
    def told(old, new):
        (change,) = changes(run(item(old)), run(item(new, notes={"unjudged": "wide"}))).items
        return change.failure["outcome"] if change.failure else change.note

    assert told("crash pass pass", "crash error mismatch") == "mismatch"
    assert told("error pass", "error unjudged") == "wide"
    assert told("error pass", "error harness-error") == "harness-error"


def test_items_that_share_an_id_all_count():
    old, new = run(item("pass"), item("pass")), run(item("crash"), item("pass"))
    assert [change.kind for change in changes(old, new).items] == [Kind.FAILING]


def test_the_backend_is_told_from_the_tests():
    found = changes(run(), run(versions={"mine": "1.1"}, options={"fast": "1"}, corpus="b", seed=7))
    assert found.backend == [
        Difference("options.fast", None, "1"),
        Difference("versions.mine", "1.0", "1.1"),
    ]
    assert found.tests == [Difference("corpus", "aaaa", "b"), Difference("seed", 0, 7)]
