"""`conformance diff` and `conformance summary`."""

import csv
import io
import re
from html.parser import HTMLParser
from itertools import count
from xml.etree import ElementTree

import pytest
from conformance_reports.badge import AMBER, GREEN, GREY, RED
from conformance_reports.summary import summary_lines
from made_runs import item, run, written
from markdown_it import MarkdownIt

FORMATS = ("text", "markdown", "badge", "csv")
AWKWARD = [
    "<script>alert(1)</script></code></ul><img src=x>",
    "a\n\n# title\n\n| x | y |\n|-|-|\n\n[link](x) ![picture](y) **bold** `code` ``` @someone",
    "::error::boom\n  ::add-mask::x\r::stop-commands::y ##[error]z ##vso[task.complete]",
    "\x1b]0;title\x07\x1b[2J\x9b1m\x00\u202e\u2028::warning::é名",
    '=HYPERLINK("x")',
    " \t+1;-2; @SUM(A1)",
]


@pytest.fixture
def command(command, tmp_path):
    """Runs are written to folders, and named by those."""
    folders = (tmp_path / f"nuit {n} é" for n in count())

    def call(*arguments):
        return command(*(a if isinstance(a, str) else written(next(folders), a) for a in arguments))

    return call


def ruled(outcomes, reason, **more):
    made = item(outcomes, known=True, **more)
    return made | {"failures": [failure | {"reason": reason} for failure in made["failures"]]}


@pytest.mark.parametrize(
    ("new", "status", "said"),
    [
        (run(item("pass pass")), 0, "no regression in 1 item compared"),
        (run(item("pass crash")), 1, "2 pass -> 1 pass + 1 crash\n      crash: is off"),
        (run(item("pass error", known=True)), 1, "known error: is off"),
        (run(item("pass unsupported", notes={"unsupported": "no kernel"})), 1, "no kernel"),
        (run(item("pass pass"), item("crash", op="Abs")), 0, "1 added item failing"),
        (run(item("pass harness-error")), 3, "inconclusive (new harness errors)"),
        (run(item("pass pass"), complete=False, planned=5), 3, "ended after 1 of 5 items"),
        (run(item("pass crash"), complete=False), 1, "inconclusive (incomplete); 1 regression"),
        (run(item("pass pass"), shard=[1, 2]), 3, "inconclusive (shard 1 of 2)"),
        (run(item("pass", op="Abs")), 3, "no item in common"),
        (run(item("unjudged unjudged")), 3, "nothing judged"),
    ],
)
def test_the_status_of_diff(command, new, status, said):
    result, output = command("diff", run(item("pass pass")), new)
    assert (result, said in output) == (status, True), output


def test_a_format_that_is_no_longer_run_is_not_passed_over(command):
    old = run(item("pass"), item("pass", format="tensorflow", id="tensorflow/Relu/float32/sweep"))
    status, output = command("diff", old, run(item("pass")))
    assert (status, "not run: 1 item" in output) == (3, True)
    assert "inconclusive (no tensorflow item was run)" in output
    assert command("diff", old, run(item("pass"), filters={"formats": ["onnx"]}))[0] == 0


def test_a_shard_can_be_compared_with_the_same_shard(command):
    assert command("diff", *[run(item("pass"), shard=[1, 2])] * 2)[0] == 0


def test_a_killed_old_run_cannot_clear_a_failure(command):
    old = run(item("pass"), complete=False, planned=2)
    assert command("diff", old, run(item("pass"), item("crash", op="Abs")))[0] == 3
    assert command("diff", old, run(item("pass"), item("pass", op="Abs")))[0] == 0


def test_a_killed_run_is_no_wave_of_fixes(command):
    old = run(item("pass"), item("crash", op="Abs"))
    status, output = command("diff", old, run(item("pass"), complete=False, planned=2))
    assert (status, "not run: 1 item" in output, "fixed" in output) == (3, True, False)


def test_only_a_known_fault_that_was_there_can_be_allowed(command):
    old = run(item("pass"), ruled("error", "reads garbage", op="Abs"))
    moved = run(ruled("error", "reads garbage"), item("pass", op="Abs"))
    assert command("diff", old, moved)[0] == 1
    status, output = command("diff", "--allow-known", old, moved)
    assert (status, "newly failing: 1 item" in output) == (0, True)
    for worse in (ruled("error", "was fixed long ago"), item("error"), item("unsupported")):
        assert command("diff", "--allow-known", old, run(worse))[0] == 1


def test_diff_says_whether_the_backend_or_the_tests_changed(command):
    old, failing = run(item("pass")), item("error", rerun="pytest it")
    output = command("diff", old, run(failing, versions={"mine": "1.1"}))[1]
    assert "the backend changed: versions.mine 1.0 -> 1.1\nthe tests: the same\n" in output
    assert "      pytest it\n" in output
    output = command("diff", old, run(failing, seed=3, filters={"ops": ["Relu"]}))[1]
    assert "the same\nthe tests changed: seed 0 -> 3; filters.ops none -> Relu\n" in output


def test_thousands_of_changes_are_shown_by_op(command):
    cells = [(f"Op{n}", f"t{k}") for n in range(300) for k in range(50 if n == 7 else 10)]
    old, new = (run(*(item(o, *cell) for cell in cells)) for o in ("pass", "crash"))
    output = command("diff", old, new)[1]
    assert len(output.splitlines()) < 50
    assert re.search(r"newly failing: 3040 items\n  onnx/Op7/.* and 49 more items", output)
    assert "and 2850 more items of 285 ops" in output
    assert command("diff", "--all", old, new)[1].count("1 pass -> 1 crash") == 3040


def test_a_missing_run_is_a_usage_error(command):
    assert command("diff", "nowhere", run())[0] == command("summary", "nowhere")[0] == 2


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("made", "said"),
    [
        (run(item("pass"), complete=False), "incomplete"),
        (run(complete=False, planned=9), "incomplete"),
        (run(item("pass"), shard=[2, 3]), "shard 2 of 3"),
        (run(item("unsupported")), "nothing judged"),
    ],
)
def test_a_part_of_a_run_shows_as_such(command, format, made, said):
    assert said in command("summary", made, f"--format={format}")[1]
    assert said not in command("summary", run(item("pass")), f"--format={format}")[1]


@pytest.mark.parametrize(
    ("made", "colour", "said"),
    [
        (run(item("pass")), GREEN, "1 of 1 cells pass"),
        (run(item("pass"), complete=False), GREY, "incomplete"),
        (run(item("pass"), item("unsupported", op="Abs")), AMBER, "1 of 2 cells pass"),
        (run(item("pass error", known=True)), AMBER, "0 of 1 cells pass"),
        (run(item("pass harness-error")), AMBER, "0 of 1 cells pass, 1 harness error"),
        (run(item("pass error")), RED, "0 of 1 cells pass, 1 new failure"),
        (
            run(item("pass unsupported", claimed=True), item("pass", op="Abs", claimed=False)),
            RED,
            "0 of 1 cells in the claim pass, 1 of 2 cells pass",
        ),
    ],
)
def test_the_badge(command, made, colour, said):
    title, ground, *_ = ElementTree.fromstring(command("summary", made, "--format=badge")[1])
    assert (title.text, ground.get("fill")) == (f"mine: {said}", colour)


def test_the_claim_is_scored_beside_the_whole():
    items = [
        item("pass", claimed=True),
        item("pass unsupported", op="Abs", claimed=True),
        item("unsupported", op="Neg", claimed=False),
        item("unsupported", op="g", graph="g", claimed=True),
    ]
    assert summary_lines(items)[3:] == [
        "3 cells: 1 pass, 1 partial, 1 unsupported",
        "1 graph items: 1 unsupported",
        "2 cells in the claim: 1 pass, 1 fail",
        "1 graph items in the claim: 1 fail",
    ]
    assert summary_lines(items[2:3])[-1] == "no item of this run is in the claim"


def test_csv_has_a_row_for_each_item(command):
    old = run(item("pass pass"), item("pass", op="Abs"))
    output = command(
        "summary", run(item("pass crash", worst=0.5)), "--format=csv", "--against", old
    )
    columns = ("run", "state", "change", "pass", "crash", "worst", "message")
    assert [[row[c] for c in columns] for row in csv.DictReader(io.StringIO(output[1]))] == [
        ["complete", "fail", "newly failing", "1", "1", "0.5", "is off"],
        ["complete", "", "removed", "", "", "", ""],
    ]


def filled_with(text, outcomes, ops=("",), **header):
    """A run with the text wherever a case file or a runtime has a say."""
    items = []
    for op, checks in zip(ops, outcomes):
        more = {"id": f"{text}/{op}", "case": text, "format": text, "rerun": text}
        made = item(checks, text, text, message=text, notes={"unsupported": text}, **more)
        for failure in made["failures"]:
            failure |= {"group": text + op, "repro": text}
        items.append(made)
    named = {key: {text: text} for key in ("options", "versions", "caveats", "filters")}
    return run(*items, backend=text, device=text, level=text, **named | header)


class Page(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.code, self._in_code = [], [], False
        self.feed(MarkdownIt("js-default", {"html": True}).render(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))
        self._in_code = tag == "code"

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        self.code += [data] * self._in_code


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text(command, text):
    def outputs(text):
        old = filled_with(text, ["pass"] * 3, "abc", corpus=text)
        new = filled_with(text, ["error", "unsupported", "crash"], "abd")
        shown = {f: command("summary", new, "--against", old, f"--format={f}")[1] for f in FORMATS}
        return shown | {"diff": command("diff", old, new)[1]}

    shown, plain = outputs(text), outputs("plain")
    for format, output in shown.items():
        lines = output.splitlines()
        assert len(lines) == len(plain[format].splitlines())
        assert all(line.isprintable() and not line.lstrip().startswith("::") for line in lines)
        assert not re.search(r"##(vso)?\[", output)
    page = Page(shown["markdown"])
    assert page.tags == Page(plain["markdown"]).tags
    assert "".join(Page(plain["markdown"]).code).count("plain") == plain["markdown"].count("plain")
    assert text not in AWKWARD[:1] or f"error: {text}" in page.code
    assert len(list(ElementTree.fromstring(shown["badge"]).iter())) == 7
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(shown["csv"]), delimiter=delimiter):
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)


def test_markdown_fits_a_job_summary_whatever_the_run(command):
    steps = [
        *(("pass", now) for now in ("crash", "unsupported", "harness-error")),
        *(("crash crash", now) for now in ("pass pass", "pass crash", "unsupported")),
        ("unsupported", "pass"),
    ] * 30
    ops = [str(n) for n in range(len(steps))]
    old, new = (filled_with("&" * 490, side, ops) for side in zip(*steps))
    output = command("summary", new, "--against", old, "--format=markdown")[1]
    assert output.count("<details") == 7
    assert len(output.encode()) < 2**20 / 2
