"""The dashboard, built from real runs and opened in headless Chromium."""

import json
import re
import shlex
import shutil
import threading
import zipfile
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import pytest
from conformance_reports.site.backends import read_backends
from conformance_reports.site.command import report
from conformance_reports.summary import CELLS, CLAIMED_CELLS, scores
from lab_runs import RELU, built, names_in
from nightly import HOSTILE
from playwright.sync_api import sync_playwright

from conformance import read_run


@pytest.fixture(scope="module")
def site(lab, lab_runs):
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


def visit(page, site, name="index.html"):
    page.goto((site / name).as_uri())


def follow(page, link):
    with page.expect_navigation():
        link.click()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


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


def test_a_finding_has_its_params_values_and_reproducer(page, site, lab_runs):
    (item,) = [item for item in read_run(lab_runs["2"]).items if item["id"] == RELU]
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

    original = lab_runs["2"] / failure["repro"]
    files = {f.relative_to(original).as_posix(): f for f in original.rglob("*") if f.is_file()}
    assert sorted(texts(page, ".files a")) == sorted(files) and "model.onnx" in files
    archive = site / "findings" / page.get_attribute("a[download]", "href")
    with zipfile.ZipFile(archive) as zipped:
        for name, file in files.items():
            assert zipped.read(f"{archive.stem}/{name}") == file.read_bytes()
            assert (archive.with_suffix("") / name).read_bytes() == file.read_bytes()


def test_scores_are_those_of_the_summary(page, site, lab, lab_runs):
    nights = {b.shown.folder: b.shown for b in read_backends(lab.folder / "runs")[0]}
    for name in ("onnxruntime", "openvino", "reference", "2"):
        found, night = scores(read_run(lab_runs[name]).items), nights[lab_runs[name]]
        assert (night.cells, night.claimed) == (found[CELLS], found.get(CLAIMED_CELLS, {}))
    visit(page, site)
    (card,) = texts(page, ".card:has(h3:text-is('onnxruntime'), a:text-is('onnxruntime'))")
    for label, states in scores(read_run(lab_runs["onnxruntime"]).items).items():
        assert f"{states['pass']} of {states.total()} {label} pass" in card
        assert all(f"{number} {state}" in card for state, number in states.items())
    assert "cells in the claim" in card
    assert "judged at the precision of float16" in page.inner_text(".card:has-text('openvino')")


def test_search_leads_to_an_ops_grid(page, site, lab_runs):
    visit(page, site)
    page.fill("[type=search]", "sigM")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert texts(page, "[data-row]:visible th a") == ["Sigmoid"]
    assert texts(page, "[data-row]:visible td")[0] == "∅1"
    follow(page, page.locator("[data-row]:visible td a").nth(1))
    assert texts(page, ":target h2") == ["onnxruntime"]
    items = read_run(lab_runs["onnxruntime"]).items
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
