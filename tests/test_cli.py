"""The `conformance` command."""

import json
import re

import jsonschema
import yaml
from user_project import THREE_SIZES

from conformance.casefile.catalog import shipped_folder
from conformance.cli.coverage import onnx_cells


def test_list_gives_each_op_with_its_versions(command):
    status, output = command("list", "--format=onnx")
    assert status == 0
    assert re.search(r"^onnx +Conv +sum +10 +1, 11, 22$", output, re.MULTILINE)


def test_show_gives_params_and_a_model(command):
    status, output = command("show", "Conv", "--opset=13", "--dtype=double")
    assert status == 0
    for part in ("group: =", "onnx/Conv/opset13/float64/sweep", "Y = Conv", "double["):
        assert part in output
    assert 'op: "BiasAdd"' in command("show", "BiasAdd")[1]
    assert command("show", "Covn") == (2, "conformance: unknown op 'Covn'; did you mean 'Conv'?\n")


def test_lint_finds_mistakes_that_only_drawing_shows(command, project):
    good = project.write("cases/good.yaml", THREE_SIZES)
    assert command("lint", good) == (0, "files: 1, mistakes: 0\n")
    project.write("cases/pins.yaml", THREE_SIZES.replace("[3]", "[-3]"))
    project.write(
        "cases/model.yaml", "op: MatMul\nargs: {A: {shape: [2]}, B: {shape: [3]}}\naccuracy: sum"
    )
    status, output = command("lint", good.parent)
    assert status == 1
    assert "pins.yaml:6: {'shape': [-3]} cannot be met" in output
    assert "model.yaml:1: onnx/MatMul/opset1/float16/sweep: the model is not valid" in output
    assert output.endswith("files: 3, mistakes: 2\n")


def test_every_op_version_of_the_installed_onnx_is_described():
    assert {
        cell.schema.label for cell, why in onnx_cells() if why and "not described" in why
    } == set()


def test_coverage_gives_reasons_and_what_a_run_judged(command, project):
    project.pytest("--backend=cpu", "--ops=Relu", "--formats=onnx", "--dtypes=float32")
    status, output = command("coverage", next(project.folder.glob("conformance-results/*")))
    assert status == 0
    assert "Upsample-10: deprecated" in output
    assert "onnx cells judged in this run: 3 of 4" in output
    assert command("coverage", project.folder / "nowhere")[0] == 2


def test_the_json_schema_takes_the_shipped_files_and_refuses_a_misspelt_key(command):
    validator = jsonschema.Draft202012Validator(json.loads(command("schema")[1]))
    for path in shipped_folder().rglob("*.yaml"):
        for document in yaml.load_all(path.read_bytes(), yaml.CSafeLoader):
            assert not list(validator.iter_errors(document)), path
    assert not validator.is_valid({"op": "Relu", "cases": [{"name": "a", "dtype": "float32"}]})
    assert not validator.is_valid({"op": "Relu", "args": {"X": {"shpe": [1]}}})
