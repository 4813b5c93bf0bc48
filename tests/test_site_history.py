"""Which runs the dashboard scores, and what it calls news."""

import re

import pytest
from conformance_reports.site.backends import read_backends
from lab_runs import RELU, backend_in, built


def all_pass(items):
    return [item | {"counts": {"pass": 2}, "failures": []} for item in items]


NO_SCORE = {
    "incomplete: it ended after 2 of 4 items": {"end": False},
    "shard 1 of 2, not merged": {"shard": [1, 2]},
    "another selection: 2 items": {"selection": "other", "selected": 2},
    "another selection: 4 items, samples 1": {"samples": 1},
    "fuzzing": {"fuzz": 10},
}


@pytest.mark.parametrize("why", NO_SCORE)
def test_a_run_without_a_score_brings_no_fixes_and_no_point(night, tmp_path, why):
    for day in range(2):
        night("2", day)
    night("2", 2, lambda items: all_pass(items[:2]), **NO_SCORE[why])
    backend = backend_in(tmp_path)
    *whole, last = backend.history.nights
    assert (backend.history.scored, backend.shown) == (whole, whole[-1])
    assert (backend.history.why_unscored(last), backend.changed) == (why, {})
    assert backend.is_dated == any(why in line for line in backend.warnings) == (why != "fuzzing")


def test_quick_runs_hide_neither_the_nightly_nor_its_regressions(night, tmp_path):
    night("1", 0)
    nightly = night("2", 1)
    for hour in range(1, 5):
        night("2", 1 + hour / 24, lambda items: all_pass(items[:1]), selection="a", selected=1)
    backend = backend_in(tmp_path)
    assert (backend.shown.folder, backend.changed["newly failing"]) == (nightly, 2)


def test_earlier_fixes_are_not_shown_beside_a_killed_run(night, tmp_path):
    night("1", 0)
    night("2", 1)
    night("2", 2, lambda items: [], end=False)
    assert backend_in(tmp_path).changed == {"newly failing": 2, "no longer supported": 1}


def test_a_wider_selection_still_shows_what_broke(night, tmp_path):
    night("1", 0, lambda items: [i for i in items if i["id"] == RELU], selection="relu", selected=1)
    night("2", 1)
    backend = backend_in(tmp_path)
    assert (len(backend.history.scored), backend.changed) == (1, {"newly failing": 1})


def test_a_grown_corpus_stays_in_the_trend_and_its_new_failures_are_news(night, tmp_path):
    def grown(items):
        return [*all_pass(items), *(i | {"id": "new"} for i in items if i["id"] == RELU)]

    night("2", 0, all_pass, selected=100)
    night("2", 1, grown, selected=101, selection="more", corpus="revised")
    backend = backend_in(tmp_path)
    assert (len(backend.history.scored), backend.added_failing) == (2, 1)


def test_merged_shards_are_no_cause_for_doubt_but_the_next_lone_one_is(night, tmp_path):
    night("2", 0)
    night("2", 0, lambda items: items[:2], shard=[1, 2])
    night("2", 0.01, lambda items: items[2:], shard=[2, 2])
    assert backend_in(tmp_path).warnings == []
    night("2", 0.2, lambda items: items[2:], shard=[2, 2])
    (warning,) = backend_in(tmp_path).warnings
    assert "shard 2 of 2, not merged" in warning


def test_fuzzing_brings_findings_and_no_regressions(night, tmp_path):
    night("reference", 0)
    night("2", 0.1, backend="reference", fuzz=10)
    backend = backend_in(tmp_path)
    assert (backend.changed, backend.shown.cells) == ({}, {"pass": 4})
    assert {bool(cause.reproducer) for cause in backend.fuzzed} == {True}
    night("2", 0.05, backend="reference")
    assert backend_in(tmp_path).fuzzed == []


@pytest.mark.parametrize("header", [{}, {"verified_by": {}}])
def test_no_pytest_command_is_offered_for_a_device_with_no_connection(night, tmp_path, header):
    for day, release in enumerate("12"):
        night(release, day, **header)
    offered = "<span>-rs</span>" in (built(tmp_path) / "index.html").read_text(encoding="utf-8")
    assert offered is not bool(header)


def test_a_known_failure_is_still_a_failure(night, tmp_path):
    def excused(items):
        known = {"known": True, "reason": "It is off by one."}
        return [item | {"failures": [f | known for f in item["failures"]]} for item in items]

    night("2", 0)
    night("2", 1, excused)
    backend = backend_in(tmp_path)
    assert (backend.changed, backend.shown.cells["fail"]) == ({}, 2)


def test_options_make_another_backend_and_one_that_stopped_is_named(night, tmp_path):
    night("1", 0, options={"label": "old"})
    night("2", 3)
    new, old = read_backends(tmp_path / "runs")[0]
    assert (old.name, old.warnings) == (
        f"{new.name} label=old",
        ["It has not run since 2026-03-01."],
    )
    assert (new.warnings, new.news) == ([], [])


def test_a_retired_backend_is_no_longer_news(night, tmp_path):
    for day, name in enumerate("12"):
        night(name, day)
        night("reference", 20 + day)
    first = (built(tmp_path) / "index.html").read_text(encoding="utf-8")
    assert re.search(r"<h1>\s*Nothing newly failing\s*</h1>", first)
    assert "It has not run since 2026-03-02." in first


def test_many_runs_are_read_like_a_few(night, tmp_path):
    folders = [night("2", day) for day in range(45)]
    (folders[0] / "results.jsonl").write_text("not JSON\n")
    (backend,), unreadable = read_backends(tmp_path / "runs")
    assert list(unreadable) == folders[:1]
    points = [(night.folder, night.cells["pass"]) for night in backend.history.scored]
    assert points == [(folder, 1) for folder in folders[1:]]


def test_unreadable_runs_are_named_and_stop_nothing(night, tmp_path, capsys):
    night("1", 0)
    (night("2", 1) / "results.jsonl").write_text("not JSON\n")
    night("2", 2, lambda items: [item | {"failures": 3} for item in items])
    (night("2", 3) / "results.jsonl").write_text("")
    first = (built(tmp_path) / "index.html").read_text(encoding="utf-8")
    errors = capsys.readouterr().err
    for name in ("run1", "run2"):
        assert f"<code>{name}</code> cannot be read" in first and f"{name}/results.jsonl" in errors
    assert "75.0%" in first and "incomplete: it ended before its first item" in first
