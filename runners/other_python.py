"""Reaches a runtime whose bindings are built only for an older Python."""

import pickle
import subprocess
from pathlib import Path
from typing import Any

from conformance import Unsupported

from . import other_python_guest as guest
from .exits import end_with


class OtherPython:
    """An instance of the class `name` of `file`, in an interpreter that needs only NumPy."""

    def __init__(self, python: str | Path, file: Path, name: str, *arguments: Any) -> None:
        # It stays in this process's group, so the harness times and kills both as one.
        self._process = subprocess.Popen(
            [python, "-I", guest.__file__, file], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.call(name, *arguments)

    def call(self, method: str, *arguments: Any) -> Any:
        """What that raises is a RuntimeError here, and its crash is this process's."""
        process = self._process
        assert process.stdin and process.stdout
        try:
            process.stdin.write(guest.packed((method, arguments)))
            process.stdin.flush()
            error, result = pickle.load(process.stdout)
        except guest.NotCarried as refusal:
            raise Unsupported(str(refusal)) from None
        except BrokenPipeError, EOFError, pickle.UnpicklingError:
            end_with(process.wait())
        if error:
            raise RuntimeError(error)
        return result
