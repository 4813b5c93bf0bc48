"""The dashboard, built from real runs and opened in headless Chromium."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import threading
import zipfile
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from conformance_reports.site.backends import read_backends
from conformance_reports.site.command import report
from conformance_reports.summary import CELLS, CLAIMED_CELLS, scores
from nightly import HOSTILE, another_night
from playwright.sync_api import sync_playwright

from conformance import UsageError, find_runs, read_run
from conftest import Project

SELECTION = ["--ops=Abs,Neg,Relu,Sigmoid", "--formats=onnx", "--opsets=13", "--samples=2"]
NIGHTLY = ["--backend=nightly:Nightly", "--dtypes=float32", "-k", "sweep"]
RELU = "onnx/Relu/opset13/float32/sweep"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("a lab é"))
    shutil.copy(Path(__file__).with_name("nightly.py"), project.folder)
    return project


@pytest.fixture(scope="module")
def runs(lab):
    """Three real backends, and two nights of one that breaks."""

    def run(name, *arguments):
        lab.pytest(*SELECTION, *arguments, f"--results=runs/{name}")
        (folder,) = find_runs(lab.folder / "runs" / name)
        return folder

    lab.write("claim.yaml", "- {op: [Relu, Abs], dtypes: [float32, bfloat16]}")
    made = {
        "onnxruntime": run("a", "--backend=onnxruntime", "--claim=claim.yaml"),
        "openvino": run("b", "--backend=openvino", "--dtypes=float32", "--precision=float16"),
        "reference": run("c", "--backend=reference", *NIGHTLY[1:]),
    }
    for release in "12":
        lab.write("release", release)
        made[release] = run(release, *NIGHTLY)
    return made


@pytest.fixture(scope="module")
def site(lab, runs):
    report(lab.folder / "runs", lab.folder / "site")
    return lab.folder / "site"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("needs chromium on PATH, which .ci/run installs")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error))
    page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
    page.on("request", lambda r: is_local(r.url) or page.problems.append(r.url))
    return page


def is_local(url):
    return url.startswith(("file:", "data:", "http://127.0.0.1:"))


@pytest.fixture
def page(tab):
    """Fails its test on a script error, a missing file, or a request to the network."""
    tab.problems.clear()
    tab.set_viewport_size({"width": 1200, "height": 800})
    tab.emulate_media(color_scheme="light")
    yield tab
    assert tab.problems == []


@pytest.fixture
def night(runs, tmp_path):
    """Adds a changed copy of a run to tmp_path/runs."""
    numbers = count()
    return lambda name, *rest, **header: another_night(
        runs[name], tmp_path / "runs" / f"run{next(numbers)}", *rest, **header
    )


def built(folder):
    report(folder / "runs", folder / "site")
    return folder / "site"


def backend_in(folder):
    (backend,), unreadable = read_backends(folder / "runs")
    assert not unreadable
    return backend


def visit(page, site, name="index.html"):
    page.goto((site / name).as_uri())


def follow(page, link):
    with page.expect_navigation():
        link.click()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def all_pass(items):
    return [item | {"counts": {"pass": 2}, "failures": []} for item in items]


def test_the_first_page_says_what_broke(page, site):
    visit(page, site)
    assert texts(page, "h1") == ["2 items newly failing, 1 item no longer supported"]
    assert texts(page, ".overview tr:has-text('Nightly') td")[:4] == [
        *("✗ 2", "∅ 1", "✓ 1"),
        "25.0% of 4, filtered",
    ]
    sections = {"newly-failing": ["Neg", "Relu"], "no-longer-supported": ["Sigmoid"]}
    for section, ops in (sections | {"newly-fixed": ["Abs"]}).items():
        listed = texts(page, f"#{section} .entry p a:first-child")
        assert listed == [f"onnx/{op}/opset13/float32/sweep" for op in ops]
    assert "versions.nightly 1.0 → 2.0. The tests did not change" in page.inner_text("main")
    marks = page.locator(".card:has-text('Nightly') svg text").all_text_contents()
    assert {"nightly 1.0", "nightly 2.0"} <= set(marks)


@pytest.mark.parametrize(
    ("section", "outcome"), [("newly-failing", "mismatch"), ("no-longer-supported", "unsupported")]
)
def test_its_commands_show_the_regression_again(page, site, lab, section, outcome):
    visit(page, site)
    program, *arguments = shlex.split(texts(page, f"#{section} .command code")[-1])
    again = lab.pytest(*arguments)
    assert (program, list(again.counts)) == ("pytest", [outcome]), again.output


def test_a_finding_has_its_params_values_and_reproducer(page, site, runs):
    (item,) = [item for item in read_run(runs["2"]).items if item["id"] == RELU]
    failure = item["failures"][0]
    visit(page, site)
    follow(page, page.locator(".entry:has-text('Relu') >> text=Finding"))
    (output,) = failure["finding"]["outputs"]
    values = page.locator(".outputs pre").all_text_contents()
    assert values == [output["expected"], output["actual"]]
    assert f"shape {json.dumps(failure['finding']['params']['shape'])}" in texts(page, ".facts tr")
    assert texts(page, ".command code") == [item["rerun"]]
    page.click("button.copy")
    assert page.evaluate("getSelection().toString()") == item["rerun"]

    original = runs["2"] / failure["repro"]
    files = {f.relative_to(original).as_posix(): f for f in original.rglob("*") if f.is_file()}
    assert sorted(texts(page, ".files a")) == sorted(files) and "model.onnx" in files
    archive = site / "findings" / page.get_attribute("a[download]", "href")
    with zipfile.ZipFile(archive) as zipped:
        for name, file in files.items():
            assert zipped.read(f"{archive.stem}/{name}") == file.read_bytes()
            assert (archive.with_suffix("") / name).read_bytes() == file.read_bytes()


def test_scores_are_those_of_the_summary(page, site, lab, runs):
    nights = {b.shown.folder: b.shown for b in read_backends(lab.folder / "runs")[0]}
    for name in ("onnxruntime", "openvino", "reference", "2"):
        found, night = scores(read_run(runs[name]).items), nights[runs[name]]
        assert (night.cells, night.claimed) == (found[CELLS], found.get(CLAIMED_CELLS, {}))
    visit(page, site)
    (card,) = texts(page, ".card:has(h3:text-is('onnxruntime'), a:text-is('onnxruntime'))")
    for label, states in scores(read_run(runs["onnxruntime"]).items).items():
        assert f"{states['pass']} of {states.total()} {label} pass" in card
        assert all(f"{number} {state}" in card for state, number in states.items())
    assert "cells in the claim" in card
    assert "judged at the precision of float16" in page.inner_text(".card:has-text('openvino')")


def test_search_leads_to_an_ops_grid(page, site, runs):
    visit(page, site)
    page.fill("[type=search]", "sigM")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert texts(page, "[data-row]:visible th a") == ["Sigmoid"]
    assert texts(page, "[data-row]:visible td")[0] == "∅1"
    follow(page, page.locator("[data-row]:visible td a").nth(1))
    assert texts(page, ":target h2") == ["onnxruntime"]
    items = read_run(runs["onnxruntime"]).items
    (worst,) = [i["worst"] for i in items if i["id"] == "onnx/Sigmoid/opset13/float32/sweep"]
    assert worst > 0
    share = f"{worst:.0%}" if worst >= 0.01 else "<1%"
    rows = texts(page, ":target .grid tr")
    assert rows[0] == "dtype version 13" and f"float32 ✓ {share}" in rows


def test_filters_are_kept_in_the_address(page, site):
    visit(page, site, "ops.html")
    page.select_option("[name=state]", "fail")
    page.select_option("[name=backend]", label="reference")
    assert texts(page, "[data-row]:visible") == []
    page.select_option("[name=backend]", label="nightly:Nightly")
    address = page.url
    visit(page, site, "findings.html")
    page.goto(address)
    assert texts(page, "[data-row]:visible") == ["Neg onnx ✗1", "Relu onnx ✗1"]
    assert texts(page, "output") == ["2 of 4 shown"]


def test_it_works_from_a_folder_of_a_static_host(page, site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/site/")
        follow(page, page.locator(".count.fixed"))
        assert texts(page, "[data-row]:visible p a") == ["onnx/Abs/opset13/float32/sweep"]
        follow(page, page.locator("nav >> text=Findings"))
        page.fill("[name=q]", "nightly onerror")
        assert len(texts(page, "[data-row]:visible")) == 1
        page.select_option("[name=outcome]", "mismatch")
        assert texts(page, "[data-row]:visible") == []
        server.shutdown()


def test_every_link_leads_to_a_file_of_the_site(site):
    for file in site.rglob("*.html"):
        text = file.read_text(encoding="utf-8")
        assert str(site.parent) not in text
        for link in re.findall(r'<\w[^<>]* (?:href|src|action)="([^"]*)"', text):
            parts = urlsplit(unescape(link))
            if parts.path and parts.scheme != "data":
                target = file.parent / unquote(parts.path)
                assert target.resolve().is_relative_to(site), (file, link)
                assert f'id="{parts.fragment}"'.encode() in target.read_bytes() or "#" not in link


def test_hostile_text_stays_text_and_fits_a_phone_in_the_dark(page, night, tmp_path):
    long = HOSTILE + "x" * 150

    def spoil(items):
        for item in items:
            for failure in item["failures"]:
                failure |= {"message": long, "group": long, "params": {long: long}}
                outputs = [dict.fromkeys(("name", "expected", "actual"), long)]
                failure["finding"] = {"confirmed": True, "tried": {long: long}, "outputs": outputs}
            texts = dict.fromkeys(("format", "dtype", "rerun"), f"../../{long}")
            yield item | texts | {"id": item["id"] + long, "ops": [long], "notes": {long: long}}

    header = dict.fromkeys(("backend", "device", "precision", "level"), f"../{long}")
    header |= {"options": {long: long}, "caveats": {f"../../{long}": long}}
    night("1", 0, spoil, **header, versions={"v": "</text><img src=x>"})
    night("2", 1, spoil, **header, versions={"v": "$\\frac$ 日本 <b>"})
    site = built(tmp_path)
    assert names_in(tmp_path) == ["runs", "site"]
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme="dark")
    for file in site.rglob("*.html"):
        page.goto(file.as_uri())
        assert HOSTILE[:45] in page.inner_text("main"), file
        found = "[document.images.length, window.hacked, document.documentElement.scrollWidth]"
        assert page.evaluate(found) == [0, None, 360], file
    visit(page, site)
    label = page.locator("svg text:has-text('日本')")
    assert label.text_content() == "v $\\frac$ 日本 <b>"
    ink, paper = (
        int(re.findall(r"\d+", color)[0])
        for color in label.evaluate(
            "e => [getComputedStyle(e).fill, getComputedStyle(document.body).backgroundColor]"
        )
    )
    assert paper < 50 < 200 < ink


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


def test_an_incomplete_run_shows_what_broke_and_nothing_green(page, night, tmp_path):
    night("1", 0)
    night("2", 1, lambda items: [i for i in items if i["ops"][0] in ("Abs", "Relu")], end=False)
    night("reference", 1, lambda items: items[:3], end=False)
    site = built(tmp_path)
    visit(page, site)
    assert texts(page, "h1") == ["1 item newly failing, 2 backends in doubt"]
    assert texts(page, ".overview tbody tr:first-child td") == [
        *("✗ 1", "n/a", "n/a", "75.0% of 4, in an earlier run, filtered"),
        *("n/a", "n/a", "n/a", "no score"),
    ]
    assert page.locator("svg #unscored use").count() == 1
    for file in [site / "index.html", site / "ops.html", *site.glob("ops/*Neg*")]:
        page.goto(file.as_uri())
        colors = page.locator(":is(.overview, .card, .heat) .pass").evaluate_all(
            "all => all.map(e => getComputedStyle(e).backgroundColor)"
        )
        assert colors and "incomplete" in page.content()
        for color in colors:
            red, green, blue = map(int, re.findall(r"\d+", color))
            assert green <= max(red, blue), file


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
def test_no_pytest_command_is_offered_for_a_device_with_no_connection(runs, tmp_path, header):
    for day, release in enumerate("12"):
        another_night(runs[release], tmp_path / "runs" / release, day, **header)
    report(tmp_path / "runs", tmp_path / "site")
    offered = "<span>-rs</span>" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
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


@pytest.mark.parametrize("repro", ["../../private", "{private}", "repro/link", "", "repro", "\0"])
def test_no_reproducer_comes_from_outside_the_runs_own(night, tmp_path, repro):
    private = tmp_path / "private"
    private.mkdir()
    (private / "diary.txt").write_text("mine")

    def redirect(items):
        path = {"repro": repro.format(private=private)}
        return [item | {"failures": [f | path for f in item["failures"]]} for item in items]

    (night("2", 0, redirect) / "repro" / "link").symlink_to(private)
    assert {cause.reproducer for cause in backend_in(tmp_path).causes} == {None}


def test_a_reproducers_links_and_pages_are_not_published(night, tmp_path):
    (tmp_path / "diary.txt").write_text("mine")
    for folder in night("2", 0).glob("repro/*"):
        (folder / "diary.txt").symlink_to(tmp_path / "diary.txt")
        (folder / "page.html").write_text(HOSTILE, encoding="utf-8")
    names = {file.name for file in built(tmp_path).glob("repro/*/*")}
    assert "page.html.txt" in names and not names & {"page.html", "diary.txt"}


def test_a_rebuild_removes_only_its_own_stale_files(night, tmp_path):
    broken = night("2", 0)
    site = built(tmp_path)
    theirs = [site / "CNAME", site / "findings" / "notes.html", tmp_path / "outside.txt"]
    for file in theirs:
        file.write_text("mine")
    listed = json.loads((site / "site-files.json").read_text())
    (site / "site-files.json").write_text(json.dumps([*listed, "../outside.txt", str(theirs[2])]))
    shutil.rmtree(broken)
    night("reference", 1)
    built(tmp_path)
    assert [file.read_text() for file in theirs] == ["mine"] * 3
    assert names_in(site / "findings") == ["notes.html"] and not (site / "repro").exists()


@pytest.mark.parametrize("name", ["index.html", "ops"])
def test_it_writes_neither_over_a_strangers_file_nor_through_a_link(night, tmp_path, name):
    night("2", 0, end=False)
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    for folder in (site, elsewhere):
        folder.mkdir()
    (site / name).write_text("mine") if name == "index.html" else (site / name).symlink_to(
        elsewhere
    )
    with pytest.raises(UsageError, match=f"{name}.* choose another --out"):
        built(tmp_path)
    assert (names_in(site), names_in(elsewhere)) == ([name], [])


def test_a_folder_without_runs_is_refused(tmp_path):
    main = "import sys; from conformance.cli import main; sys.exit(main())"
    words = [sys.executable, "-c", main, "report", ".", "--out", "site"]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, names_in(tmp_path)) == (2, []) and "holds no run" in done.stderr
