"""The usual mistakes in a runner are named, with their place."""

import sys
import textwrap
from importlib.metadata import EntryPoint, EntryPoints
from pathlib import Path

import numpy as np
import pytest

from conformance import Model
from conformance.backend import loading
from conformance.backend.host import serve
from conformance.backend.messages import BackendSpec, Job, Refusal
from conformance.backend.mistakes import Mistake

HEAD = "from conformance import Runner\n\nclass Mine(Runner):\n"
COMPILE = "def compile(self, model): return lambda inputs: [*inputs.values()]"
JOB = Job(Model("onnx", b"", {}, ("y",)), [{"x": np.ones(2)}])


def runner(*lines):
    """Its first line is the file's fourth."""
    return HEAD + textwrap.indent("\n".join(lines), "    ")


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def start(source, name="mine:Mine", **options):
        Path("mine.py").write_text(source)
        (reply,) = serve(("start", BackendSpec(name, options, tmp_path)))
        return reply

    yield start
    sys.modules.pop("mine", None)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("\nimport absent", "mine.py:2: ModuleNotFoundError: No module named 'absent'"),
        ("from conformance import Runer", "mine.py:1: ImportError: cannot import name 'Runer'"),
        (runner("def compile(self, model)"), "mine.py:4: SyntaxError: expected ':'"),
        (runner(COMPILE).replace("Mine", "Mines"), "mine.py: unknown class 'Mine'; did you mean"),
        ("\nclass Mine: pass", "mine.py:2: Mine is not a subclass of conformance.Runner"),
        (runner("pass"), "mine.py:3: Mine has no method `compile`"),
        (runner("def complie(self, model): pass"), "is `complie` meant to be it?"),
        (runner("def __init__(self): 1 / 0", COMPILE), "mine.py:4: ZeroDivisionError"),
        (runner("def __init__(self, port): pass", COMPILE), "it needs --backend-option=port=..."),
        (runner("formats = {'onxx'}", COMPILE), "mine.py:3: `formats`: unknown format 'onxx'; did"),
        (runner("formats = 'tflite'", COMPILE), "choose from onnx, tensorflow"),
        (runner("formats = ()", COMPILE), "`formats` is empty"),
        (
            runner("format = {'tensorflow'}", COMPILE),
            "`format` is not read; did you mean `formats`",
        ),
        (runner("precision = 'half'", COMPILE), "mine.py:3: unknown precision 'half'"),
        (runner("preload = ['numpy']", COMPILE), "`preload` must be a dict by format"),
        (runner("versions = {'a': '1'}", COMPILE), "`versions` must be a method"),
        (runner("def versions(self): return '1'", COMPILE), "mine.py:4: `versions` must return"),
    ],
)
def test_a_mistake_at_the_start_is_named(start, source, words):
    assert words in start(source).message


@pytest.mark.parametrize("name", ["mine", "mine.py", "mine.Mine", "mine.py:Mine", "./mine:Mine"])
def test_a_wrong_way_to_name_a_runner_gets_the_right_one(start, name):
    assert "module:Class" in start(runner(COMPILE), name).message


def test_an_annotation_may_name_what_is_not_imported(start):
    constructor = "def __init__(self, port: int, link: Link = None): self.device = repr(port)"
    source = runner(constructor, "def compile(self, model: Model, more): pass")
    assert start(source, port="07").device == "7"
    (reply,) = serve(("run", [JOB]))
    assert "`compile` must take (self, model)" in reply.message
    assert "link: text cannot be converted" in start(source, port="7", link="usb").message


def test_a_name_that_two_packages_register_is_refused(start, monkeypatch):
    both = EntryPoints(EntryPoint("twice", f"{module}:Mine", "") for module in ("mine", "theirs"))
    monkeypatch.setattr(loading, "entry_points", lambda group: both)
    assert "one of mine:Mine, theirs:Mine" in start(runner(COMPILE), "twice").message


def test_an_unknown_option_is_named(start):
    assert (
        "unknown backend option 'fast'; it takes none" in start(runner(COMPILE), fast="1").message
    )


def test_options_are_converted_by_their_annotations_or_else_their_defaults(start):
    source = runner(
        "def __init__(self, fast=True, size: 'int' = 0, log: 'NotImported' = None):",
        "    self.device = repr((fast, size))",
        "format = 'NCHW'",
        "known_failures = 'known.yaml'",
        COMPILE,
    )
    info = start(source, fast="false", size="3")
    assert (info.device, info.known_failures) == ("(False, 3)", [])
    assert start(source).known_failures == [Path("known.yaml")]
    assert "option log: text cannot be converted to NotImported" in start(source, log="x").message


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["def compile(self, model): pass"], "mine.py:4: `compile` must return a function"),
        (["def compile(model): pass"], "mine.py:4: `compile` must take (self, model)"),
        (["def compile(self, model): return model.bytes"], "mine.py:4: AttributeError"),
        (["def compile(self, model): return self.session"], "mine.py:4: AttributeError"),
        (["def compile(self, model): import absent"], "mine.py:4: ModuleNotFoundError"),
        *(
            (["def compile(self, model):", f"    return lambda {function}"], f"mine.py:5: {words}")
            for function, words in [
                ("x, y: [x]", "the compiled function must take one dict"),
                ("inputs: None", "the compiled function must return a list"),
                ("inputs: inputs['x']", "the compiled function must return a list"),
                ("inputs: {'y': inputs['x']}", "the compiled function must return a list"),
                ("inputs: [object()]", "an output must be an array"),
                ("inputs: [np.abs(1)]", "NameError: name 'np' is not defined"),
                ("inputs: [inputs[0]]", "KeyError: 0; the inputs are a dict by name"),
            ]
        ),
    ],
)
def test_a_mistake_in_a_check_is_named(start, lines, words):
    start(runner(*lines))
    (reply,) = serve(("run", [JOB]))
    assert isinstance(reply, Mistake)
    assert words in reply.message


@pytest.mark.parametrize(
    "function",
    ["lambda inputs: {}['Conv']", "lambda inputs: None.shape", "lambda x: len(1)", "float"],
)
def test_what_may_be_the_runtimes_failure_is_no_mistake(start, function):
    start(runner(f"def compile(self, model): return {function}"))
    (reply,) = serve(("run", [JOB]))
    assert (type(reply), reply.outcome) == (Refusal, "error")


def test_a_runner_that_never_gave_outputs_stops_at_its_first_mistake(project):
    project.write("mine.py", runner("def compile(self, model): return lambda inputs: inputs"))
    run = project.pytest("--backend=mine:Mine", "--ops=Abs,Neg")
    assert (run.status != 0, run.counts) == (True, {})
    assert "has a mistake: mine.py:4: the compiled function must return a list" in run.output
    assert "Traceback" not in run.output
