"""What the dashboard copies into its folder, and what it leaves alone there."""

import json
import shutil

import pytest
from lab_runs import backend_in, built, names_in
from nightly import HOSTILE

from conformance import UsageError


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
    if name == "index.html":
        (site / name).write_text("mine")
    else:
        (site / name).symlink_to(elsewhere)
    with pytest.raises(UsageError, match=f"{name}.* choose another --out"):
        built(tmp_path)
    assert (names_in(site), names_in(elsewhere)) == ([name], [])


def test_a_folder_without_runs_is_refused(tmp_path, command):
    status, output = command("report", tmp_path, "--out", tmp_path / "site")
    assert (status, names_in(tmp_path)) == (2, []) and "holds no run" in output
