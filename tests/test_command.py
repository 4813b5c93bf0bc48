"""`--backend=command` on real processes: whatever the program does costs one check."""

import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from conformance_runners import tflite
from conformance_runners.command import Command
from conformance_runners.command_replies import ProgramError
from properties import same
from user_project import CHECKOUT, alive, eventually

from conformance import InputType, Model, Unsupported, UsageError
from conformance.backend.client import Backend
from conformance.backend.messages import BackendSpec, Job
from conformance.dtypes import DTYPES

HERE = Path(__file__).parent
PYTHON = [sys.executable, "-S", "-X", "utf8"]
TERMINAL = [*PYTHON, str(HERE / "command_terminal.py")]
X = np.array([1.5, -2], np.float32)


class Program:
    def __init__(self, folder):
        self.log = folder / "its log é"

    def command(self, fault, *arguments, through=()):
        script = HERE / "command_echo.py"
        return shlex.join([*through, *PYTHON, str(script), fault, str(self.log), *arguments])

    @property
    def requests(self):
        return re.findall("[a-z]+", self.log.read_text())

    def is_gone(self):
        pids = set(re.findall(r"\d+", self.log.read_text()))
        return eventually(lambda: not any(map(alive, pids)), seconds=10)


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)


def model_of(types):
    inputs = {name: InputType(type, None) for name, type in types.items()}
    return Model("onnx", bytes(range(256)) * 9, inputs, tuple(types))


def good_bad_good(command, bad_timeout=None):
    """The reply to the bad check, once those around it are seen to be right."""
    model = model_of({"in_00": "float32", "bad": "float32"})
    spec = BackendSpec("conformance_runners.command:Command", {"command": command}, HERE)
    with closing(Backend(spec, 60)) as backend:
        if bad_timeout:
            replies = backend.run([Job(model, [{"in_00": X}])], "a")
            with backend.limited_to(bad_timeout):
                replies += backend.run([Job(model, [{"bad": X}])], "b")
            replies += backend.run([Job(model, [{"in_00": -X}])], "c")
        else:
            replies = backend.run([Job(model, [{"in_00": X}, {"bad": X}, {"in_00": -X}])], "abc")
    assert same(replies[0], [X]) and same(replies[2], [-X]), replies
    return replies[1]


@pytest.mark.parametrize(
    ("fault", "outcome", "words"),
    [
        ("garbage", "error", ["expected ok, unsupported or error"]),
        ("huge", "error", ["more than the limit"]),
        ("garbage_and_orphan", "crash", ["its reply to run was wrong"]),
        ("orphan", "crash", ["SIGSEGV", "about to fall"]),
        ("exit", "crash", ["status 0", "about to fall"]),
        ("hang", "timeout", ["no answer", "about to fall", "?! 42", "with no line end", "ok 0"]),
    ],
)
def test_a_fault_costs_one_check(program, fault, outcome, words):
    reply = good_bad_good(program.command(fault), 3 if outcome == "timeout" else None)
    assert reply.outcome == outcome
    assert [word for word in words if word not in reply.message] == [], reply.message
    assert program.is_gone()


def test_death_behind_a_terminal_costs_one_check(program):
    reply = good_bad_good(program.command("segfault", through=TERMINAL))
    assert reply.outcome == "crash"
    assert reply.message.endswith("about to fall:")
    assert "tensor float32" not in reply.message, "the echo of the request"
    assert program.is_gone()


@pytest.mark.parametrize(
    ("fault", "raised"),
    [
        ("unsupported", Unsupported("no kernel for é")),
        ("error", ProgramError("the device is on fire")),
        ("twice", ProgramError("the first of two replies")),
    ],
)
def test_the_program_goes_on_after_a_refusal(program, fault, raised):
    with closing(Command(program.command(fault))) as runner:
        run = runner.compile(model_of({"in_00": "float32", "bad": "float32"}))
        with pytest.raises(type(raised), match=f"^{raised}$"):
            run({"bad": X})
        assert same(run({"in_00": X}), [X])
    assert program.requests == ["compile", "run", "run", "quit"]


@pytest.mark.parametrize("through", [[], TERMINAL], ids=["pipes", "terminal"])
def test_every_kind_of_value_comes_back_as_it_went(program, through):
    texts = np.array(["", "end", "é\r\n\x00 \x03\x04~.", "\udcff", "x" * 5000], object)
    values = [
        *(("", np.eye(2, 3).astype(d.numpy)) for d in DTYPES.values() if d.kind != "string"),
        ("", texts),
        ("", np.array("scalar", object)),
        ("", np.empty((2, 0), object)),
        ("", np.empty((0, 3), np.int64)),
        ("", np.arange(50_000, dtype=np.uint32).reshape(250, 200).T),
        ("seq(float32)", [X, X[0, ...]]),
        ("seq(float32)", []),
        ("optional(float32)", None),
    ]
    inputs = {f"in_{n:02}": value for n, (_, value) in enumerate(values)}
    model = model_of(dict(zip(inputs, (type for type, _ in values))))
    with closing(Command(program.command("chatty", through=through))) as runner:
        run = runner.compile(model)
        assert same(run(inputs), list(inputs.values()))
        assert run({}) == []
    assert program.requests == ["compile", "run", "run", "quit"]
    assert program.is_gone()


def test_an_earlier_model_is_compiled_again(program):
    with closing(Command(program.command("none"))) as runner:
        first, _ = (runner.compile(model_of({})) for _ in range(2))
        first({})
    assert program.requests == ["compile", "compile", "compile", "run", "quit"]


def test_the_greeting_describes_the_backend(program, monkeypatch):
    monkeypatch.setenv("PYTEST_XDIST_WORKER", "gw3")
    with closing(Command(program.command("none", "{worker}"))) as runner:
        assert (runner.formats, runner.narrow_sums) == ({"onnx", "tensorflow"}, {"onnx"})
        assert runner.versions() == {"echo": "1.2 beta", "os": "3"}
        assert (runner.device, runner.precision) == ("board 3", "tf32")


def test_a_program_that_takes_tflite_gets_converted_models(program, monkeypatch):
    monkeypatch.setattr(tflite, "prepare_tensorflow", lambda: "2.0")
    monkeypatch.setattr(tflite, "convert", lambda model: b"converted " + model.data)
    monkeypatch.setattr(tflite, "_op_count", lambda flatbuffer: 1)
    with closing(Command(program.command("tflite"))) as runner:
        assert runner.formats == {"onnx", "tensorflow"}
        assert runner.versions() == {"tensorflow": "2.0"}
        for format, sent in [("onnx", "onnx b'x'"), ("tensorflow", "tflite b'converted x'")]:
            with pytest.raises(ProgramError, match=sent):
                runner.compile(Model(format, b"x", {}, ()))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("dead", "ended with status 1 before its greeting\noutput: no device"),
        ("mute", "no greeting within 3 s\noutput: with no line end: Password:"),
        ("old", "starts with `protocol 1`, not 'protocol 0'"),
        ("typo", "unknown line in the greeting: 'precison'"),
        ("format", "names 'keras', not one of onnx, tensorflow, tflite"),
    ],
)
def test_a_bad_start_is_named(program, fault, words):
    with pytest.raises(UsageError, match=re.escape(words)):
        Command(program.command(fault), start_timeout=3 if fault == "mute" else 60)
    assert program.is_gone()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (" ", "is empty"),
        ("run 'this", "No closing quotation"),
        ("./absent", "No such file or directory: './absent'"),
        ("TOKEN=hunter2 ./program", r"No such file or directory: 'TOKEN=\*\*\*'"),
    ],
)
def test_a_bad_command_is_named(command, words):
    with pytest.raises(UsageError, match=words):
        Command(command)


def test_a_program_that_asks_the_user_stops_the_run(program):
    """The run is on a terminal here, as a user's is."""
    option = f"--backend-option=command={program.command('asks')}"
    words = [*TERMINAL, sys.executable, "-m", "pytest", "--backend=command", option]
    run = subprocess.run(words, cwd=program.log.parent, input=b"", capture_output=True, timeout=200)
    assert run.returncode
    assert run.stdout.count(b"backend command cannot start") == 1
    assert b"before its greeting" in run.stdout and b"/dev/tty" in run.stdout


def test_a_secret_that_the_program_repeats_is_masked(program, capsys):
    with closing(Command(program.command("repeats_its_arguments", "--auth", "hunter2"))) as runner:
        run = runner.compile(model_of({"bad": "float32"}))
        with pytest.raises(Exception, match=r"\*\*\*") as raised:
            run({"bad": X})
    printed = capsys.readouterr().err
    assert "about to fall" in printed
    assert "hunter2" not in f"{raised.value} {runner.device} {printed}"


WRITES_SLOWLY = """
import os, sys, time
for piece in sys.argv[3:]:
    os.write(int(sys.argv[2]), os.fsencode(piece))
    time.sleep(0.1)
"""
OUT, ERR = "1", "2"
CUTS = {
    "two reads": [ERR, "is correc", "t-h\udcc3", "\udca9rse\n"],
    "its death": [ERR, "is correct-h"],
    "no line end": [OUT, "is correct-h", "", "", "", "érse" + "." * 195],
    "a long line": [OUT, "." * 65480 + "correct-hérse" + "." * 58],
    "a tagged line": [OUT, "is correc@hello protocol 1\nt-hérse\n"],
    "a quoted word": [OUT, f"@hello {'.' * 30}correct-hérse\n"],
    "a long reply": [OUT, "." * 65470 + "@hello is correct-hérse" + "." * 58, "\n"],
}


@pytest.mark.parametrize("cut", CUTS)
def test_no_part_of_a_secret_shows_where_text_is_cut(cut, capsys):
    command = [*PYTHON, "-c", WRITES_SLOWLY, "--token=correct-hérse", *CUTS[cut]]
    with pytest.raises(UsageError) as raised:
        Command(shlex.join(command))
    shown = f"{raised.value} {capsys.readouterr().err}"
    assert re.findall("corr|rse", shown) == []
    assert "***" in shown or "a long line" in shown


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_c_example_is_judged_through_a_terminal(project):
    """With Neg made wrong, and with a secret on its command line."""
    source = (CHECKOUT / "examples/c_program/program.c").read_text()
    project.write("program.c", source.replace("? -x[i] :", "? x[i] :"))
    build = ["cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "program.c", "-o", "program", "-lm"]
    subprocess.run(build, cwd=project.folder, check=True)
    command = shlex.join([*TERMINAL, "./program", "--token=hunter2"])
    run = project.pytest(
        *("--backend=command", f"--backend-option=command={command}", "--opsets=14"),
        *("--ops=Abs,Neg,Relu,Exp", "--dtypes=float32,int8", "--samples=8"),
    )
    outcomes = {(*item["ops"], item["dtype"]): set(item["counts"]) for item in run.items}
    assert "pass" in outcomes["Abs", "float32"] & outcomes["Relu", "float32"]
    assert outcomes["Abs", "int8"] == outcomes["Exp", "float32"] == {"unsupported"}
    failed = {(*item["ops"], each["outcome"]) for item in run.items for each in item["failures"]}
    assert failed == {("Neg", "mismatch")}
    written = [path for path in project.folder.glob("conformance-results/**/*") if path.is_file()]
    assert not any(b"hunter2" in path.read_bytes() for path in written)
    assert "hunter2" not in run.output
