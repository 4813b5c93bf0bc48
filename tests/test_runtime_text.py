"""Whatever a runtime says stays text, in the terminal and in the file of --junitxml."""

from xml.etree import ElementTree

from conformance.cli import main
from conformance.text import printable

RUNNER = r"""
    from conformance import Runner, Unsupported

    NOISE = "\x1b[1;31mred\x1b[m \x1b]0;title\x07 \x9b2J \x00 \ufffe \udc80 ]]> <b> é"

    class Noisy(Runner):
        device = NOISE

        def versions(self):
            return {"no\x1bisy": NOISE}

        def compile(self, model):
            raise (Unsupported if model.inputs["X"].shape == (1,) else RuntimeError)(NOISE)
"""
CASES = """
    op: Relu
    cases:
      - {name: declined, opsets: 14, dtypes: float32, params: {shape: [1]}}
      - {name: new, opsets: 14, dtypes: float32, params: {shape: [2]}}
      - {name: listed, opsets: 14, dtypes: float32, params: {shape: [3]}}
"""


def test_colours_are_dropped_and_other_controls_spelt_out():
    assert printable("\x1b[31mé\x1b[0m\r\n\tb\x1b[2J\r\u202e") == "é\n\tb\\x1b[2J\\r\\u202e"


def test_so_they_are_in_a_commands_error(capsys):
    assert main(["summary", "no\x1b[2Jwhere"]) == 2
    assert "no\\x1b[2Jwhere" in capsys.readouterr().err


def test_junit_has_the_outcomes_and_the_terminal_no_escape(project):
    project.write("noisy.py", RUNNER)
    project.write("relu.yaml", CASES)
    project.write("known.yaml", '- {op: Relu, case: listed, reason: "\\e[2J"}')
    run = project.pytest(
        *("--backend=noisy:Noisy", "relu.yaml", "--samples=1", "--known-failures=known.yaml"),
        *("--junitxml=out.xml", "-n1", "-rA", "-v", "--color=no"),
    )
    assert run.counts == {"unsupported": 1, "error": 2}, run.output
    assert "red \\x1b]0;title\\x07" in run.output
    assert run.output.replace("\n", "").isprintable()

    def properties(element):
        return {each.get("name"): each.get("value") for each in element.find("properties")}

    (suite,) = ElementTree.parse(project.folder / "out.xml").getroot()
    assert properties(suite).items() >= {"backend": "noisy:Noisy", "complete": "true"}.items()
    cell = "onnx/Relu/opset14/float32"
    assert list(map(properties, suite.iter("testcase"))) == [
        {"id": f"{cell}/declined", "unsupported": "1"},
        {"id": f"{cell}/new", "error": "1"},
        {"id": f"{cell}/listed", "error": "1", "known": "1"},
    ]
