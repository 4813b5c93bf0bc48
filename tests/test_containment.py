"""No name in a case file or a model touches another file or runs code."""

import onnx
import pytest
from corpus import checks_of, reference_difference
from planned import case, plan, refusal, written

HEAD = '<ir_version: 10, opset_import: ["": 21, "ours": 1]>\n'
STORED = "format: {}\ncases: [{{name: ours, model: {}}}]"


@pytest.mark.parametrize("name", ["..", "../up", "a\\\\b", "C:x", "a\\0b", "a\\nb"])
@pytest.mark.parametrize(
    "text",
    [
        'op: Relu\ncases: [{name: "NAME"}]',
        'graph: {name: "NAME", nodes: [{op: Relu, inputs: x, outputs: y}]}\nargs: {x: [1]}',
        'op: "NAME"\nschema: {domain: ours, outputs: Y}\nargs: {}\naccuracy: exact',
    ],
)
def test_a_name_cannot_be_a_path(tmp_path, text, name):
    assert "cannot be part of a test id" in refusal(written(tmp_path, text.replace("NAME", name)))


def test_an_op_in_a_model_cannot_be_a_path(tmp_path):
    model = onnx.parser.parse_model(HEAD + "g (float[1] x) => (float[1] y) { y = ours.Op(x) }")
    model.graph.node[0].op_type = "../up"
    onnx.save(model, tmp_path / "model.onnx")
    cause = refusal(written(tmp_path, STORED.format("onnx", "model.onnx")))
    assert "cannot be part of a test id" in cause


def test_a_tag_runs_nothing(tmp_path):
    text = f"op: !!python/object/apply:os.mkdir ['{tmp_path / 'made'}']"
    assert "is not read" in refusal(written(tmp_path, text))
    assert not (tmp_path / "made").exists()


def test_pillow_is_given_only_known_formats_and_options(tmp_path):
    for given, cause in ("'PDF', {}", "unknown format"), ("'PNG', {'append': 1}", "unknown option"):
        keys = f"""args:;   X: "=encoded_picture({given}, 'L', [1, 1], 0, true, 0)" """
        assert cause in refusal(written(tmp_path, case("Relu", keys)))


@pytest.mark.parametrize("file", ["model.onnx", "model.txt"])
@pytest.mark.parametrize("location", ["weights", "../weights", "{outside}/weights"])
def test_external_data_is_read_only_from_beside_the_model(tmp_path, file, location):
    folder = tmp_path / "inner"
    folder.mkdir()
    for place in tmp_path, folder:
        (place / "weights").write_bytes(bytes(4))
    model = onnx.parser.parse_model(HEAD + "g (float[1] x) => (float[1] y) { y = Add(x, w) }")
    tensor = model.graph.initializer.add(name="w", data_type=onnx.TensorProto.FLOAT, dims=[1])
    tensor.data_location = tensor.EXTERNAL
    tensor.external_data.add(key="location", value=location.format(outside=tmp_path))
    data = model.SerializeToString() if file.endswith(".onnx") else str(model).encode()
    (folder / file).write_bytes(data)
    cause = refusal(written(folder, STORED.format("onnx", file)))
    assert cause is None if location == "weights" else "ValidationError" in cause


def constant(name, dtype, contents):
    return f"""node {{ name: "{name}" op: "Const" attr {{ key: "dtype" value {{ type: {dtype} }} }}
        attr {{ key: "value" value {{ tensor {{ dtype: {dtype} {contents} }} }} }} }}"""


def graph_refusal(folder, text):
    (folder / "graph.pbtxt").write_text(text)
    return refusal(written(folder, STORED.format("tensorflow", "graph.pbtxt")))


@pytest.mark.parametrize(
    "op",
    [
        *("WriteFile", "ReadFile", "SaveV2", "PrintV2", "PyFunc", "PyFuncStateless", "EagerPyFunc"),
        *("DebugIdentity", "ImmutableConst", "MatchingFiles", "CacheDataset", "Abort", "_Send"),
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        'node { name: "n" op: "OP" input: "path" input: "path" }',
        'library { function { signature { name: "f" } node_def { name: "n" op: "OP" } } }',
        'node { name: "n" op: "PartitionedCall" attr { key: "f" value { func { name: "OP" } } } }',
    ],
    ids=["node", "in a function", "as a function"],
)
def test_a_graph_may_not_reach_outside(tmp_path, op, form):
    path = constant("path", "DT_STRING", f'string_val: "{(tmp_path / "made").as_posix()}"')
    assert f"{op} is refused" in graph_refusal(tmp_path, path + form.replace("OP", op))
    assert not (tmp_path / "made").exists()


def test_nodes_may_not_reach_outside(tmp_path):
    text = f"""
    format: tensorflow
    graph:
      dtypes: string
      nodes:
        - {{op: WriteFile, inputs: [path, path], outputs: []}}
        - {{op: Identity, inputs: path, outputs: y}}
    args: {{path: '{tmp_path / "made"}'}}
    """
    assert "WriteFile is refused" in refusal(written(tmp_path, text))
    assert not (tmp_path / "made").exists()


def test_a_tensorflow_value_cannot_be_huge(tmp_path):
    # Too large for any machine to begin on, should the check be lost.
    size = 1 << 25
    shape = f"tensor_shape {{ dim {{ size: {size} }} dim {{ size: {size} }} }} float_val: 1"
    assert "past the limit" in graph_refusal(tmp_path, constant("c", "DT_FLOAT", shape))
    keys = f"dtypes: float32; standalone: true; args: {{dims: [{size}, {size}], value: 1}}"
    assert "past the limit" in refusal(written(tmp_path, case("Fill", keys) + "format: tensorflow"))


def test_the_size_check_survives_sizes_of_a_narrow_type(tmp_path):
    keys = "dtypes: float32; params: {Tlen: int8, operands: fed}"
    (item,) = plan(tmp_path, case("SplitV", keys) + "format: tensorflow")
    assert reference_difference(checks_of(item, samples=1)[0]) is None
