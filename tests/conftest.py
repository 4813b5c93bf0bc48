import pytest
from lab_runs import lab, lab_runs, night  # noqa: F401  (here, so that modules share one instance)
from user_project import Project

from conformance.cli import main


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def command(capsys):
    """`conformance` in this process: its status, and all that it printed."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run
