"""Past each limit, a file is refused with its cause, in little memory and time."""

import json
import os
import shutil
import subprocess
import sys

import onnx
import planned
import pytest
from planned import case, refusal, written

from conformance.casefile import limits
from conformance.cli import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no resource limits")


def pinned(op, args):
    return case(op, f"opsets: 21; dtypes: float32; standalone: true; args: {{{args}}}")


def computed(expression):
    return case("Relu", f'opsets: 21; dtypes: f32; args:;   X: "={expression}"')


def doubling(first, step):
    return "a0: &a0 " + first + "".join(f"\na{n + 1}: &a{n + 1} {step(n)}" for n in range(60))


def matrix(*lengths):
    seeds, sizes = (list(range(1, length + 1)) for length in lengths)
    return case("Softmax", f"matrix: {{data_seed: {seeds}, shape: {[[n] for n in sizes]}}}")


def stored(name):
    return f"cases: [{{name: ours, model: {name}}}]"


HEAD = '<ir_version: 10, opset_import: ["": 21, "ours": 1]>\n'
FUNCTION = '<domain: "ours", opset_import: ["": 21, "ours": 1]>\nf{} (x) => (y) {{ {} }}\n'
MODELS = {
    "deep.txt": HEAD + "g (" + "seq(" * 100_000,
    "calls.txt": HEAD
    + "g (float[1] x) => (float[1] y) { y = ours.f40(x) }\n"
    + FUNCTION.format(0, "y = Relu(x)")
    + "".join(FUNCTION.format(n + 1, f"t = ours.f{n}(x) y = ours.f{n}(t)") for n in range(40)),
    "filled.txt": HEAD
    + "g (float[1] x) => (float y) <int64[2] s = {300, 300}>"
    + "{ t = Mul(s, s) u = Expand(x, t) y = ReduceSum <keepdims = 0> (u) }",
}
FILLED = "{shape: [134217728], values: 0, dtype: int8}"
ROWS = "[[[0] * 999] * 999] * 9999"
FILES = {
    "nesting": ("op: " + "[" * 200_000, "nesting"),
    "nesting by dashes": ("- " * 200_000, "levels of nesting"),
    "nesting by aliases": (doubling("[]", "[[[*a{}]]]".format), "levels of nesting"),
    "aliases": (doubling("[]", "[*a{0}, *a{0}]".format), "aliases written out"),
    "merges": (doubling("{}", "{{<<: [*a{0}, *a{0}]}}".format), "aliases written out"),
    "aliases of text": (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 999}]", "aliases written out"),
    "cycle": ("op: Relu\ncases: &a [*a]", "inside its own anchor"),
    "number": (case("Relu", f"opsets: {'9' * 5000}"), "bits in a whole number"),
    "dtype": (case("Relu", f"dtypes: {'seq(' * 5000}int8{')' * 5000}"), "containers in a dtype"),
    "cases": (f"op: [Add, Sub]\ncases: [&a {{name: a}}{', *a' * 5000}]", "cases in a file"),
    "matrix": (matrix(1000, 101), "100,000 combinations"),
    "matrix in cells": (matrix(1000, 100).replace("Softmax", "Abs"), "state fewer `dtypes`"),
    "computed outputs": (case("Split", "outputs: =10**10"), "100,000 outputs"),
    "outputs": (case("Split", "outputs: 9999999999"), "100,000 outputs"),
    "tensor": (pinned("Relu", "X: {shape: [99999, 99999]}"), "elements in a tensor"),
    "empty tensor": (pinned("Relu", "X: {shape: [0, 99999, 99999]}"), "elements in a tensor"),
    "inputs": (pinned("Max", f"data_0: [{', '.join([FILLED] * 20)}]"), "elements in all inputs"),
    "stated values": (computed(ROWS), "past the limit"),
    "Expand": (pinned("Expand", "input: [1], shape: [99999, 99999]"), "would have the shape"),
    "Tile": (pinned("Tile", "input: [[1]], repeats: [99999, 99999]"), "would have the shape"),
    "Range": (pinned("Range", "start: 0, limit: 1, delta: 1e-10"), "would have the shape"),
    "ConstantOfShape": (pinned("ConstantOfShape", "input: [99999, 99999]"), "would have the shape"),
    "Pad": (pinned("Pad", "data: [1], pads: [0, 9999999999]"), "would have the shape"),
    "Resize": (pinned("Resize", "X: [[1]], scales: [1e5, 1e5]"), "would have the shape"),
    "Add": (pinned("Add", "A: {shape: [99999, 1]}, B: {shape: [99999]}"), "would have the shape"),
    "MatMul": (
        pinned("MatMul", "A: {shape: [99999, 0]}, B: {shape: [0, 99999]}"),
        "would have the shape",
    ),
    "Conv": (
        pinned("Conv", "X: [[[1]]], W: [[[1]]], pads: [0, 9999999999]"),
        "would have the shape",
    ),
    "model": (stored("large.onnx"), "bytes in a model"),
    "text model": (stored("large.txt"), "bytes in a model that is text"),
    "external data": (stored("external.onnx"), "bytes in a model and its external data"),
    "model that is a pipe": (stored("pipe.onnx"), "not a plain file"),
    "nesting in a model": (stored("deep.txt"), "levels of nesting"),
    "functions in a model": (stored("calls.txt"), "with functions inlined"),
    "values in a model": (stored("filled.txt"), "would have the shape"),
}
COSTLY = [
    "range(10 ** 30)",
    "product([10 ** 30] * 99999)",
    "round(1, -10 ** 9)",
    "sum([[0] * 9999] * 9999, [])",
    "join(['x' * 9999] * 9999)",
    f"str({ROWS})",
    f"sorted({ROWS})",
    "texts_up_to(40, 'ab')",
    "texts_up_to(10 ** 9, 'a')",
    "pooled_grams(range(99), [1] * 9, 0)",
    "category_pool('int64', 10 ** 12)",
    "crowded_boxes(10 ** 9, 0.5, 1, 0)",
    "legacy_operand_shapes([1] * 99999, 1, null)",
    "class_distributions([99999, 99999], 1, 0)",
    "untied_logits([99999, 99999], 0)",
    "einsum_shape(['a'] * 99999, {'a': [1] * 99999})",
    "einsum_equation([['a'] * 9999] * 9999, null)",
    "forest_by_ids(0, 1, 60, ['BRANCH_LT'], 1, 'all')",
    "forest_by_positions(0, 10 ** 9, 1, [0], 1, true)",
    "member_sets(0, 10 ** 9, [1, 2])",
    "index_tuples([2], 10 ** 10, 0, false, false)",
    "indices_along([1], 0, 10 ** 10, 0, true, false)",
    "similar_slices([99999, 99999], 0, 0)",
    "matrices_of_form('definite', [99999, 1], 'float32', 0)",
    "dominant_bands([3, 10 ** 10], 1, 'float32', 0)",
    "spectrum_of_real_signal([10 ** 10], [2], 0)",
    "ascending_rows([1], [99999, 99999], 0)",
    "ascending_tuples([10 ** 10], 10 ** 9, 0)",
    "encoded_picture('PNG', {}, 'L', [99999, 99999], 0, true, 0)",
    "codes_within('int64', 10 ** 12)",
    "packed_rows([10 ** 9], 1, 2, 1, 'uint8', 0, 0)",
    "packed_length(1, 3, 10 ** 10, 'uint8')",
    "pooled_indices([1, 1, 10 ** 10], [1, 1, 1], [1], [1], 0)",
]
FILES |= {expression: (computed(expression), "past the limit") for expression in COSTLY}


def sparse_file(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def write_models(folder):
    for name, text in MODELS.items():
        (folder / name).write_text(text)
    sparse_file(folder / "large.onnx", limits.MOST_MODEL_BYTES + 1)
    sparse_file(folder / "large.txt", limits.MOST_MODEL_TEXT_BYTES + 1)
    os.mkfifo(folder / "pipe.onnx")
    model = onnx.ModelProto()
    for _ in range(99):
        tensor = model.graph.initializer.add(data_location=onnx.TensorProto.EXTERNAL)
        tensor.external_data.add(key="location", value="large.txt")
    (folder / "external.onnx").write_bytes(model.SerializeToString())


def declaring(*dims):
    tensor = onnx.TensorProto(dims=dims, data_type=onnx.TensorProto.FLOAT)
    return lambda file: onnx.save_tensor(tensor, file)


def sized(size):
    return lambda file: sparse_file(file, size)


def pipe(file):
    file.unlink(missing_ok=True)
    os.mkfifo(file)


def with_a_first_of_its_size(file):
    for each in file, file.with_name(file.name.replace("1", "0")):
        sparse_file(each, limits.MOST_STORED_BYTES // 2 + 1)


def with_external_data(file):
    tensor = onnx.TensorProto(data_type=onnx.TensorProto.FLOAT, data_location="EXTERNAL")
    tensor.external_data.add(key="location", value="data")
    onnx.save_tensor(tensor, file)
    sparse_file(file.with_name("data"), limits.MOST_STORED_BYTES)


TOO_LARGE, STORED = sized(limits.MOST_STORED_BYTES + 1), "2,147,483,648 bytes of stored data"
# An export is also a test-data folder. Each entry changes one file of a copy, which is then used.
STORED_FILES = {
    "input": ("run", "input_0.pb", TOO_LARGE, STORED),
    "output": ("run", "output_0.pb", TOO_LARGE, STORED),
    "inputs together": ("run", "input_1.pb", with_a_first_of_its_size, STORED),
    "external input": ("run", "input_0.pb", with_external_data, STORED),
    "declared input": ("run", "input_0.pb", declaring(99999, 99999), "134,217,728 elements"),
    "empty output": ("run", "output_0.pb", declaring(0, 99999, 99999), "134,217,728 elements"),
    "axes": ("run", "input_0.pb", declaring(*[1 << 62] * 999_999), "64 axes"),
    "input that is a pipe": ("run", "input_0.pb", pipe, "not a plain file"),
    "checks": ("run", "../checks.json", TOO_LARGE, STORED),
    "exported input": ("verify", "input_0.pb", TOO_LARGE, STORED),
    "exported model": ("verify", "../model.onnx", TOO_LARGE, STORED),
    "actual": ("verify", "actual_0.pb", TOO_LARGE, STORED),
    "actuals together": ("verify", "actual_1.pb", with_a_first_of_its_size, STORED),
    "declared actual": ("verify", "actual_0.pb", declaring(0, 99999, 99999), "134,217,728"),
    "status": ("verify", "status.txt", sized(4 << 30), "bytes in a file"),
    "status that is a pipe": ("verify", "status.txt", pipe, "not a plain file"),
}


def changed_exports(folder):
    """By name, the path to use: the model of the test-data folder, or the manifest."""
    source = written(folder, pinned("Add", "A: [1], B: [2]") + "    params: {operands: fed}")
    assert main(["export", str(source), "--samples=1", f"--out={folder / 'export'}"]) == 0
    for name, (use, file, change, _) in STORED_FILES.items():
        export = shutil.copytree(folder / "export", folder / name)
        (data_set,) = export.rglob("test_data_set_0")
        change(data_set / file)
        yield name, export / "export.json" if use == "verify" else data_set.with_name("model.onnx")


@pytest.fixture(scope="module")
def causes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    write_models(folder)
    paths = {name: written(folder, text) for name, (text, _) in FILES.items()}
    paths["file"] = sparse_file(folder / "large.yaml", 4 << 30)
    paths.update(changed_exports(folder))
    finished = subprocess.run(
        [sys.executable, planned.__file__, *paths.values()],
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    shutil.rmtree(folder)
    said = dict(zip(paths, map(json.loads, finished.stdout.splitlines())))
    return dict.fromkeys(paths, f"exit {finished.returncode}: {finished.stderr}") | said


@pytest.mark.parametrize("name", FILES)
def test_what_is_past_a_limit_is_refused(causes, name):
    assert FILES[name][1] in causes[name]


@pytest.mark.parametrize("name", STORED_FILES)
def test_stored_values_past_a_limit_are_refused_by_name(causes, name):
    _, file, _, cause = STORED_FILES[name]
    assert f"{file.removeprefix('../')} cannot be read" in causes[name]
    assert cause in causes[name]


def test_a_huge_file_is_refused_unread(causes):
    assert "bytes in a file" in causes["file"]


@pytest.mark.parametrize(
    "text",
    [
        pinned("Expand", "input: [1], shape: [500, 500]"),
        pinned("Range", "start: 1e9, limit: 1.1e9, delta: 1e7"),
        pinned("Add", "A: {shape: [20000]}, B: {shape: [20000]}"),
        computed("matrices_of_form('dense', [256, 256], 'fp32', 0)"),
    ],
)
def test_large_numbers_alone_are_not_refused(tmp_path, text):
    assert refusal(written(tmp_path, text)) is None
