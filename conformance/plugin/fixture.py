"""What a project's own tests can use of the run."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from conformance.running.execution import Executor

EXECUTOR: "pytest.StashKey[Executor]" = pytest.StashKey()
