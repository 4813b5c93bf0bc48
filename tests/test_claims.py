"""Inside a vendor's claim, `unsupported` fails."""

import re
import shlex

import pytest

from conformance.errors import FileError
from conformance.running.claims import Claim
from conformance.running.identity import Identity

CLAIM = """
- {op: [Relu, Add], versions: 1..13, dtypes: [fp32, int32]}
- {format: tensorflow, op: BiasAdd}
"""


def claim_of(folder, text, *formats):
    (folder / "claim.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return Claim([folder / "claim.yaml"], *formats)


@pytest.mark.parametrize(
    ("item", "claimed"),
    [
        (("onnx", ["Relu"], 13, 13, "float32"), True),
        (("onnx", ["Relu"], 14, 14, "float32"), False),
        (("onnx", ["Relu"], 13, 13, "float16"), False),
        (("onnx", ["Exp"], 13, 13, "float32"), False),
        (("onnx", ["Add", "Relu"], None, 13, "float32"), True),
        (("onnx", ["Add", "Relu"], None, 17, "float32"), False),
        (("onnx", ["Add", "Exp"], None, 13, "float32"), False),
        (("onnx", [], None, 13, "float32"), False),
        (("tensorflow", ["BiasAdd"], None, None, "int8"), True),
        (("tensorflow", ["Relu"], None, None, "float32"), False),
    ],
)
def test_what_a_claim_covers(tmp_path, item, claimed):
    assert claim_of(tmp_path, CLAIM).covers(Identity(*item, "sweep")) is claimed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- op:\n  - Relu\n  - Softmx", "claim.yaml:3: unknown onnx op 'Softmx'; did you mean"),
        ("- dtype: float32", "did you mean 'dtypes'?"),
        ("- {op: Relu, versions: 17}", "Relu has only the versions 1, 6, 13, 14"),
        ("- format: tensorflow", "the backend does not take tensorflow models"),
        ("op: Relu", "a claim is a list"),
        ("# nothing yet", "the claim is empty"),
    ],
)
def test_a_mistake_in_a_claim_is_named(tmp_path, text, message):
    with pytest.raises(FileError, match=re.escape(message)):
        claim_of(tmp_path, text, ["onnx"])


def test_unsupported_fails_inside_the_claim_alone_and_stays_unsupported(project):
    project.write("claim.yaml", "- {op: Relu, versions: 13}")
    chosen = "--ops=Relu", "--opsets=13,14", "--dtypes=float32", "-ksweep"
    run = project.pytest("--backend=faulty:WrongFromFive", "--claim=claim.yaml", *chosen)
    assert run.records[0]["claim"] == [{"op": ["Relu"], "versions": [13]}]
    assert [item["claimed"] for item in run.items] == [True, False]

    command = shlex.split(run.items[0]["rerun"].replace("WrongFromFive", "Declines"))
    run = project.pytest(*command[1:], command[-1].replace("opset13", "opset14"))
    assert (list(run.counts), run.failures) == (["unsupported"], [])
    assert "unsupported, but inside the claim: nothing works yet" in run.output
    assert "1 failed, 1 skipped" in run.output
    assert ["rerun" in item for item in run.items] == [True, False]
