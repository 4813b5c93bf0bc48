"""Case files: what they mean, and what is said about their mistakes."""

from pathlib import Path

import numpy as np
import onnx
import pytest
from corpus import checks_of, reference_difference
from planned import case, plan

from conformance.casefile.expressions import Expression, Scope
from conformance.errors import FileError, Location
from conformance.running.items import Skip
from conformance.running.settings import Settings
from conformance.sampling.fitting import fits

DESCRIPTION = """
op: BatchNormalization
format: onnx
params:
  shape: =dims(2, 5)
  epsilon: =one_of(null, 1e-5, 1e-3, 0.1)
args:
  X: {shape: =shape}
  scale: {shape: "=shape[1:2]"}
  B: {shape: "=shape[1:2]"}
  input_mean: {shape: "=shape[1:2]", range: [-127, 127]}
  input_var: {shape: "=shape[1:2]", range: [0, 2]}
  epsilon: =epsilon
  is_test: 1
  consumed_inputs: [0, 0, 0, 1, 1]
renamed: {input_mean: mean, input_var: var}
accuracy: normalization
cases:
  - name: one-channel
    opsets: [7]
    dtypes: [float32]
    args:
      X: {values: [[[1, 5, 9]]]}
      scale: {values: [1]}
      B: {values: [0]}
      input_mean: {values: [5]}
      input_var: {values: [4]}
      epsilon: 0.0
    expect: {Y: [[[-2, 0, 2]]]}
"""


def test_a_description_of_ones_own_covers_every_version_and_dtype(tmp_path):
    items = plan(tmp_path, DESCRIPTION)
    assert {item.identity.version for item in items} == {1, 6, 7, 9, 14, 15}
    assert len(items) == 4 * 3 + 2 * 4 + 1
    for item in items:
        for check in checks_of(item):
            onnx.checker.check_model(check.model.data, full_check=True)
            assert reference_difference(check) is None


def test_a_wrong_expectation_is_caught(tmp_path):
    item = plan(tmp_path, DESCRIPTION.replace("-2, 0, 2", "-2, 0, 2.0001"))[-1]
    assert "the worst is at [0, 0, 2]" in reference_difference(checks_of(item)[0])


def test_every_combination_of_a_matrix_is_checked(tmp_path):
    keys = "opsets: [7, 17]; dtypes: f32; matrix: {shape: [[1, 2], [2, 3]], epsilon: [1e-3, 1e-5]}"
    items = plan(tmp_path, case("BatchNormalization", keys))
    assert [(item.identity.opset, item.identity.version) for item in items] == [(7, 7), (17, 15)]
    seen = {(*c.params["shape"], c.params["epsilon"]) for c in checks_of(items[1], samples=1)}
    assert seen == {(1, 2, 1e-3), (1, 2, 1e-5), (2, 3, 1e-3), (2, 3, 1e-5)}


@pytest.mark.parametrize(
    ("op", "pin", "holds"),
    [
        ("Conv", "group: [4]", lambda p: p["shape"][1] % 4 == 0),
        ("Conv", "group: [48]", lambda p: p["shape"][1] % 48 == 0),
        ("Conv", "kernel_shape: [[11, 11]]", lambda p: len(p["shape"]) == 4),
        ("Conv", "pads: [[3, 3]]", lambda p: p["auto_pad"] in (None, "NOTSET")),
        ("Reshape", "new_shape: [[7, 11, 13]]", lambda p: np.prod(p["shape"]) == 1001),
        ("Split", "split: [[3, 14, 30]]", lambda p: p["shape"][p["axis"] or 0] == 47),
        ("TopK", "K: [100]", lambda p: max(p["shape"]) >= 100),
        ("Softmax", "axis: [3]", lambda p: len(p["shape"]) == 4),
        ("Cast", "to: [half]", lambda p: p["to"] == "float16"),
    ],
)
def test_the_other_params_are_drawn_to_agree_with_a_pin(tmp_path, op, pin, holds):
    (item,) = plan(tmp_path, case(op, f"opsets: 21; dtypes: float32; matrix: {{{pin}}}"))
    checks = checks_of(item, samples=8)
    assert len(checks) == 8
    assert all(holds(check.params) for check in checks)


@pytest.mark.parametrize(
    ("options", "pin", "holds"),
    [
        ("[], shape", [], True),
        ("[], shape", [2, 3], True),
        ("[], shape", [7], False),
        ("[], [1]", [5], False),
        ("[1, 3], [0, 2]", [9, 9], True),
        ("[1, 3], [0, 2]", [9, 9, 9], False),
        ("[0.5], [2.0]", [0.1], True),
        ("['a', 'b'], ['b', 'a']", ["a", "c"], False),
    ],
)
def test_a_pinned_list_must_be_like_one_of_the_options(options, pin, holds):
    scope = Scope({})
    scope.reset({"shape": [2, 3]})
    assert fits(Expression(f"one_of({options})", Location(Path(), 1)), pin, scope) == holds


def test_the_shape_of_a_stated_arg_pins_the_rest(tmp_path):
    keys = "opsets: 21; dtypes: float32; args: {X: {shape: [1, 6, 5]}, W: {shape: [4, 3, 2]}}"
    (item,) = plan(tmp_path, case("Conv", keys))
    assert {check.params["group"] for check in checks_of(item, samples=4)} == {2}


def test_the_axis_is_drawn_to_suit_a_stated_list_of_tensors(tmp_path):
    keys = "opsets: 21; dtypes: float32; args: {inputs: [{shape: [2, 3]}, {shape: [2, 5]}]}"
    (item,) = plan(tmp_path, case("Concat", keys))
    assert {check.params["axis"] for check in checks_of(item)} <= {1, -1}


def test_a_version_that_lacks_a_pinned_arg_is_excluded_visibly(tmp_path):
    items = plan(tmp_path, case("MaxPool", "dtypes: float32; params: {dilations: [2]}"))
    with pytest.raises(Skip, match="MaxPool-8 has no dilations"):
        list(items[1].checks(Settings()))
    assert checks_of(items[2])


@pytest.mark.parametrize(
    ("operands", "nodes", "initializers", "inputs"),
    [
        ("fed", 1, 0, 2),
        ("initializers", 1, 1, 1),
        ("constant_nodes", 2, 0, 1),
        ("all_constant", 1, 2, 0),
    ],
)
def test_operands_take_the_pinned_form(tmp_path, operands, nodes, initializers, inputs):
    (item,) = plan(
        tmp_path, case("Add", f"opsets: 14; dtypes: int32; params: {{operands: {operands}}}")
    )
    graph = onnx.load_from_string(checks_of(item)[0].model.data).graph
    assert (len(graph.node), len(graph.initializer), len(graph.input)) == (
        nodes,
        initializers,
        inputs,
    )


def test_a_version_newer_than_its_description_is_not_guessed_at(tmp_path):
    items = plan(tmp_path, DESCRIPTION + "newest: 14\n", dtypes=["float64"])
    assert checks_of(items[-2])
    with pytest.raises(Skip, match="not described"):
        list(items[-1].checks(Settings()))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (case("Sofmax", "opsets: 13"), 1, "did you mean 'Softmax'?"),
        (case("Softmax", "dtype: float32"), 4, "did you mean 'dtypes'?"),
        (case("Softmax", "dtypes: [flaot32]"), 4, "did you mean 'float32'?"),
        (case("Softmax", "dtypes: [int8]"), 4, "Softmax takes no int8"),
        (case("Softmax", "opsets: 99"), 4, "Softmax exists at opsets 1.."),
        (case("Softmax", "matrix:;   axes: [1]"), 5, "did you mean 'axis'?"),
        (case("Softmax", "params: {profile: smal}"), 4, "did you mean 'small'?"),
        (case("Softmax", "args: {inptu: [1]}"), 4, "did you mean 'input'?"),
        (case("Softmax", "args: {input: {shpe: [1]}}"), 4, "did you mean 'shape'?"),
        (case("Softmax", "args: {input: {shape: =dims(2, 5)}}"), 4, "quote this"),
        (case("Softmax", "args: {input: {shape: =shape[1:2]}}"), 4, "quote this"),
        (case("Softmax", "args: {axis: =len(shap)}"), 4, "did you mean 'shape'?"),
        (case("Softmax", "args: {axis: =shape.pop()}"), 4, "no attributes"),
        (case("Softmax", "args: {axis: =open(1)}"), 4, "unknown function 'open'"),
        (case("Softmax", "opsets: 1; opsets: 11"), 5, "given twice"),
        (case("Softmax", "marks: xfail"), 4, "pytest's own"),
        (case("Softmax", "expect: {output: [1]}"), 3, "`dtypes` is required"),
        (case("Softmax", "tolerance: {rtol: 1}"), 4, "'reason' is missing"),
        (case("Softmax", "opsets: !!python/object/apply:os.getcwd []"), 4, "is not read"),
        (case("Softmax", "params: {shape: [2], axis: 3}"), 4, "`axis: 3` does not fit"),
        (case("Softmax", "params: {shape: [99999, 99999]}"), 3, "past the limit"),
        (case("Conv", "params: {shape: [1, 3, 4], group: 2}"), 4, "divisor_of(shape[1])"),
        (case("Conv", "params: {auto_pad: SAME}"), 4, "`auto_pad: 'SAME'` does not fit"),
        (case("Reshape", "params: {shape: [6], new_shape: [8]}"), 4, "is required at"),
        (
            case("Add", "dtypes: uint8; args: {A: [300], B: [1]}; expect: {C: [1]}"),
            5,
            "300 is not a",
        ),
        (DESCRIPTION.replace("normalization", "normalisation"), 16, "mean 'normalization'?"),
        (DESCRIPTION.replace("is_test", "istest"), 13, "did you mean 'is_test'?"),
        ("cases: [{name: a, model: absent.onnx}]", 1, "cannot load absent.onnx"),
        ("op: Relu\n# caf\xe9\n".encode("latin-1"), 2, "save it as UTF-8"),
        ("", 1, "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_mistake_gives_its_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(FileError) as raised:
        [checks_of(item) for item in plan(tmp_path, text)]
    assert cause in raised.value.cause
    assert raised.value.location.line == line
