"""Settings in pyproject.toml or pytest.ini."""

import pytest
from user_project import THREE_SIZES

from conformance.errors import UsageError
from conformance.plugin.request import request_of

pytest_plugins = ["pytester"]

FILES = {
    "pyproject.toml": """
        [tool.pytest]
        conformance_backend = "mine:Board"
        conformance_backend_options = ["device=a b", "api_token=hunter2"]
        conformance_known_failures = ["known.yaml"]
        conformance_claim = ["claim.yaml"]
        conformance_precision = "tf32"
        conformance_check_timeout = 5
        conformance_results = "out"
    """,
    "pytest.ini": """
        [pytest]
        conformance_backend = mine:Board
        conformance_backend_options =
            device=a b
            api_token=hunter2
        conformance_known_failures = known.yaml
        conformance_claim = claim.yaml
        conformance_precision = tf32
        conformance_check_timeout = 5
        conformance_results = out
    """,
}


@pytest.fixture(params=FILES)
def requested(request, pytester, monkeypatch):
    """As from a folder below the ini file."""
    pytester.makefile("", **{request.param.replace(".", "_"): FILES[request.param]}).rename(
        request.param
    )
    monkeypatch.chdir(pytester.mkdir("below"))
    return lambda *arguments: request_of(pytester.parseconfig(*arguments))


def test_paths_are_relative_to_the_ini_file(requested, pytester):
    request = requested()
    assert request.spec.options == {"device": "a b", "api_token": "hunter2"}
    assert request.spec.folder == pytester.path
    assert request.paths("known-failures") == [pytester.path / "known.yaml"]
    assert request["results"] == str(pytester.path / "out")
    assert (request["precision"], request["check-timeout"]) == ("tf32", 5)


def test_the_command_line_wins(requested, pytester):
    request = requested(
        "--backend-option=device=c", "--claim=mine.yaml", "--no-known-failures", "--check-timeout=9"
    )
    assert request.spec.options == {"device": "c", "api_token": "hunter2"}
    assert request.paths("claim") == [pytester.path / "below" / "mine.yaml"]
    assert (request["known-failures"], request["check-timeout"]) == (None, 9)


def test_a_tilde_is_the_home_folder(requested, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    request = requested("--results=~/runs", "--claim=~/claim.yaml")
    assert request["results"] == str(tmp_path / "runs")
    assert request.paths("claim") == [tmp_path / "claim.yaml"]


def test_one_backends_settings_do_not_reach_another(requested):
    assert requested("--backend=mine:Board")["precision"] == "tf32"
    request = requested("--backend=cpu")
    assert request.spec.options == {}
    assert not any(request[name] for name in ("known-failures", "claim", "precision"))
    assert request["results"].endswith("out")


def test_a_rerun_neither_shows_a_secret_nor_overrides_it(requested):
    assert requested().backend_words == ["--backend=mine:Board", "--backend-option=device=a b"]
    request = requested("--backend-option=device=adb --token hunter3")
    assert request.backend_words[1:] == ["--backend-option=device=***"]


def test_only_the_command_line_asks_for_the_shipped_cases(requested):
    given = [], ["--seed=1"], ["-oaddopts=--level=smoke"], ["--level=smoke"], ["--backend", "cpu"]
    assert [requested(*words).shipped for words in given] == [False, False, False, True, True]


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("-oconformance_precision=float61", "conformance_precision: .* did you mean 'float16'"),
        ("-oconformance_check_timeout=-1", "conformance_check_timeout: expected a number above 0"),
        ("-oconformance_check_timeout=soon", "conformance_check_timeout: .*'soon'"),
        ("--shard=0/2", "expected I/N"),
        ("--shard=1/2 --strict-known-failures", "give only one of"),
    ],
)
def test_a_bad_value_is_named(pytester, argument, message):
    with pytest.raises((pytest.UsageError, UsageError), match=message):
        request_of(pytester.parseconfig(*argument.split()))


OWN_TESTS = """
    import numpy as np
    import onnx

    def test_plain():
        pass

    def test_model(backend):
        model = onnx.parser.parse_model(
            '<ir_version: 8, opset_import: ["" : 14]> g (float[N] x) => (float[N] y) {y = Relu(x)}'
        )
        for size in (1, 3):
            backend.check(model, [np.ones(size, np.float32)])
"""


def test_a_bare_pytest_runs_the_projects_own_tests_and_cases(project):
    ini = "[pytest]\nconformance_backend = faulty:Relu\nconformance_claim = claim.yaml"
    project.write("pytest.ini", ini)
    project.write("claim.yaml", "- op: Relu")
    project.write(
        "other.yaml", "# Of another backend.\n\n- op: Relu\n  reason: Fails in some cases."
    )
    project.write("test_own.py", OWN_TESTS)
    project.write("relu.yaml", THREE_SIZES)
    run = project.pytest("-oaddopts=--samples=3")
    assert (run.status, run.records[-1]) == (0, {"type": "end"}), run.output
    assert (run.records[0]["planned"], len(run.items)) == (1, 3)
    assert all(item["claimed"] for item in run.items)
    assert "3 passed" in run.output


def test_without_the_device_only_the_tests_that_need_it_fail(project):
    project.write("pytest.ini", "[pytest]\nconformance_backend = faulty:NoDevice")
    project.write("test_own.py", OWN_TESTS)
    run = project.pytest()
    assert (run.status, run.records) == (1, [])
    assert "1 passed, 1 error" in run.output
    assert "no device is attached" in run.output
